import { countPushes } from '../sokoban/direction';
import type { Progress } from './progress';

/** What a list of levels shows of the progress on one. */
export interface Mark {
  /** The best solution by moves, an unaided one if there is any. Null while the level is only in progress. */
  best: { moves: number; pushes: number; isHelped: boolean } | null;
}

export interface PackMarks {
  /** By level number, for the levels that have one. */
  marks: [number, Mark][];
  /** Groups of level numbers that are the same puzzle. */
  twins: number[][];
}

export function markOf({ solutions, history, reverseHistory }: Progress): Mark | null {
  const [best = null] = solutions
    .map(({ lurd, help }) => ({ moves: lurd.length, pushes: countPushes(lurd), isHelped: help !== null }))
    .sort((a, b) => Number(a.isHelped) - Number(b.isHelped) || a.moves - b.moves || a.pushes - b.pushes);
  return best || history.runs.length + reverseHistory.runs.length > 0 ? { best } : null;
}
