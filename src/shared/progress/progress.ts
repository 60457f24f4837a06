import type { Point } from '../graphics/drawing';
import { EMPTY_HISTORY } from '../history/stored';
import type { Puzzle } from '../sokoban/identity';
import type { NumberedHistory } from '../sokoban/lines/numbers';
import { inverseOf, type Orientation, orientMoves, orientPoint, orientSize } from '../sokoban/orientation';
import type { Credit } from './credit';

export interface Solution extends Credit {
  lurd: string;
  name: string | null;
  /** Milliseconds since 1970. */
  foundAt: number;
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
  history: NumberedHistory;
  reverseHistory: NumberedHistory;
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

/** What a record holds for the library, and play has no use for. Times are in milliseconds since 1970. */
export interface LibraryFacts {
  playedAt?: number;
  favourite?: { isSet: boolean; at: number };
}

export const RECORD_VERSION = 2;

/** Progress as it is stored: with the puzzle's board, and its moves and squares in that board's orientation. */
export interface ProgressRecord extends Progress, LibraryFacts {
  version: typeof RECORD_VERSION;
  board: string[];
  /** How often each solution, bookmark or marking has been deleted, so that a merge does not bring it back. */
  deletions?: Record<string, number>;
}

export function emptyRecord(board: string[]): ProgressRecord {
  return { version: RECORD_VERSION, board, ...NO_PROGRESS };
}

/** False for what a reset or an undone import leaves. */
export function hasWork(record: ProgressRecord): boolean {
  const { history, reverseHistory, solutions, bookmarks, labels, arrows, note, favourite } = record;
  const lists = [history.runs, reverseHistory.runs, solutions, bookmarks, labels, arrows, note];
  return lists.some(({ length }) => length > 0) || favourite?.isSet === true;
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
  const tree = ({ runs, ...rest }: NumberedHistory): NumberedHistory => ({
    runs: runs.map((run) => ({ ...run, moves: orientMoves(orientation, run.moves) })),
    ...rest,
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
