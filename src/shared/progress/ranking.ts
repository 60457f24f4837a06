import { t } from '../messages/text';
import { countPushes } from '../sokoban/direction';
import { compareByMoves, compareByPushes, type Score } from '../sokoban/scores';
import type { Progress } from './progress';

export type Length = Pick<Score, 'moves' | 'pushes'>;

export interface Bests<Scored> {
  byMoves: Scored;
  byPushes: Scored;
}

/** On a tie the earlier one stays the best. */
export function bestsOf<Scored extends { score: Score }>(solutions: readonly Scored[]): Bests<Scored> | null {
  const [byMoves] = solutions.toSorted((a, b) => compareByMoves(a.score, b.score));
  const [byPushes] = solutions.toSorted((a, b) => compareByPushes(a.score, b.score));
  return byMoves && byPushes ? { byMoves, byPushes } : null;
}

/** How a new solution compares with those found before it. */
export function describeStanding(score: Score, earlier: readonly { score: Score }[]): string {
  const bests = bestsOf(earlier);
  if (!bests) return t('firstSolution');
  const byMoves = compareByMoves(score, bests.byMoves.score);
  const byPushes = compareByPushes(score, bests.byPushes.score);
  if (byMoves < 0 && byPushes < 0) return t('newBest', { best: spellScore(bests.byMoves.score) });
  if (byMoves < 0) return t('newBestByMoves', { best: spellScore(bests.byMoves.score) });
  if (byPushes < 0) return t('newBestByPushes', { best: spellScore(bests.byPushes.score) });
  const ties = [bests.byMoves, bests.byPushes].some((best) => spellScore(best.score) === spellScore(score));
  return ties ? t('equalToBest') : t('bestStands', { best: spellScore(bests.byMoves.score) });
}

/** As players write it: moves/pushes. */
export function spellScore({ moves, pushes }: Length): string {
  return `${moves}/${pushes}`;
}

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
