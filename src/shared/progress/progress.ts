import type { Point } from '../graphics/drawing';
import { EMPTY_HISTORY, type StoredHistory } from '../history/stored';
import type { Puzzle } from '../sokoban/identity';
import { inverseOf, type Orientation, orientMoves, orientPoint, orientSize } from '../sokoban/orientation';

/** Where moves can come from other than the player, the greatest help first. */
export const HELPS = ['solver', 'optimizer', 'file', 'hint'] as const;
export type Help = (typeof HELPS)[number];

/** As the titles of exported solutions have them, in every language. */
export const HELP_NAMES: Record<Help, string> = {
  solver: 'with the solver',
  optimizer: 'with the optimiser',
  file: 'with a solution from a file',
  hint: 'with hints',
};

export interface Solution {
  lurd: string;
  name: string | null;
  /** Milliseconds since 1970. */
  foundAt: number;
  help: Help | null;
}

/** A position, by the moves that lead to it, so that it outlives any line. */
export interface Bookmark {
  lurd: string;
  name: string | null;
}

interface Label {
  at: Point;
  text: string;
}

interface Arrow {
  from: Point;
  to: Point;
}

export interface Plan {
  labels: Label[];
  arrows: Arrow[];
  note: string;
}

/** Everything that a player has done on one level. */
export interface Progress extends Plan {
  history: StoredHistory;
  reverseHistory: StoredHistory;
  /** Whether the attempt under way has had a hint. */
  isHinted: boolean;
  solutions: Solution[];
  bookmarks: Bookmark[];
}

export const NO_PROGRESS: Progress = {
  history: EMPTY_HISTORY,
  reverseHistory: EMPTY_HISTORY,
  isHinted: false,
  solutions: [],
  bookmarks: [],
  labels: [],
  arrows: [],
  note: '',
};

export const RECORD_VERSION = 1;

/** Progress as it is stored: with the puzzle's board, and its moves and squares in that board's orientation. */
export interface ProgressRecord extends Progress {
  version: typeof RECORD_VERSION;
  board: string[];
  /** How often each solution, bookmark or marking has been deleted, so that a merge does not bring it back. */
  deletions?: Record<string, number>;
}

export function toRecord(progress: Progress, { board, corner, size, orientation }: Puzzle): ProgressRecord {
  const place = ([x, y]: Point): Point => orientPoint(orientation, size, [x - corner[0], y - corner[1]]);
  return { version: RECORD_VERSION, board, ...orientProgress(progress, orientation, place) };
}

export function fromRecord(record: ProgressRecord, { corner, size, orientation }: Puzzle): Progress {
  const back = inverseOf(orientation);
  return orientProgress(record, back, (point) => {
    const [x, y] = orientPoint(back, orientSize(orientation, size), point);
    return [x + corner[0], y + corner[1]];
  });
}

export function orientProgress(
  progress: Progress,
  orientation: Orientation,
  place: (point: Point) => Point,
): Progress {
  const line = <Line extends { lurd: string }>(each: Line): Line => ({
    ...each,
    lurd: orientMoves(orientation, each.lurd),
  });
  const tree = ({ runs, depth }: StoredHistory): StoredHistory => ({
    runs: runs.map((run) => ({ ...run, moves: orientMoves(orientation, run.moves) })),
    depth,
  });
  return {
    history: tree(progress.history),
    reverseHistory: tree(progress.reverseHistory),
    isHinted: progress.isHinted,
    solutions: progress.solutions.map(line),
    bookmarks: progress.bookmarks.map(line),
    labels: progress.labels.map(({ at, text }) => ({ at: place(at), text })),
    arrows: progress.arrows.map(({ from, to }) => ({ from: place(from), to: place(to) })),
    note: progress.note,
  };
}
