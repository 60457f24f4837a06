import type { Point } from '../graphics/drawing';
import type { StoredHistory } from '../history/stored';
import type { Puzzle } from '../sokoban/identity';
import { inverseOf, type Orientation, orientMoves, orientPoint, orientSize } from '../sokoban/orientation';
import { type Progress, type ProgressRecord, RECORD_VERSION } from './progress';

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
