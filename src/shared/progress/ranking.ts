import { t } from '../messages/text';
import { countPushes } from '../sokoban/direction';
import { compareByMoves, compareByPushes, type Measure, type Score } from '../sokoban/scores';
import { type Help, isOwn } from './credit';
import type { LibraryFacts, Progress } from './progress';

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
  if (byMoves < 0) return describeGain(score, bests.byMoves.score, 'moves');
  if (byPushes < 0) return describeGain(score, bests.byPushes.score, 'pushes');
  const ties = [bests.byMoves, bests.byPushes].some((best) => compareLengths(best.score, score) === 0);
  return ties ? t('equalToBest') : t('bestStands', bests.byMoves.score);
}

function describeGain(score: Length, beaten: Length, by: Measure): string {
  const [moves, pushes] = [beaten.moves - score.moves, beaten.pushes - score.pushes];
  if (moves === 0 && pushes === 0) return t('newBestNeater');
  if (by === 'moves' && moves > 0) return t('newBestByMoves', { moves });
  return pushes > 0 ? t('newBestByPushes', { pushes }) : t('newBestForPushes', { moves });
}

/** As files and the command line write it: moves/pushes. The window says what each number counts. */
export function spellScore({ moves, pushes }: Length): string {
  return `${moves}/${pushes}`;
}

/** What a list of levels shows of the progress on one. */
export interface Mark {
  /** The player's best by moves. Null while the level is unsolved. */
  best: (Length & { help: Help | null }) | null;
  /** The best of anyone else's. */
  others: Length | null;
  /** It has lines, and is unsolved. */
  isStarted: boolean;
  isFavourite: boolean;
  /** In milliseconds since 1970, or 0 if it is not known. */
  playedAt: number;
  note: string;
}

export interface PackMarks {
  /** By level number, for the levels that have one. */
  marks: [number, Mark][];
  /** Groups of level numbers that are the same puzzle. */
  twins: number[][];
}

export function markOf(progress: Progress & LibraryFacts): Mark | null {
  const { solutions, history, reverseHistory, note } = progress;
  // A score that was also reached unaided is not marked as helped.
  const ranked = solutions.toSorted(
    (a, b) =>
      compareLengths(lengthOf(a.lurd), lengthOf(b.lurd)) || Number(b.help === null) - Number(a.help === null),
  );
  const [own, other] = [ranked.find(isOwn), ranked.find((solution) => !isOwn(solution))];
  const hasLines = history.runs.length + reverseHistory.runs.length > 0;
  const isFavourite = progress.favourite?.isSet ?? false;
  if (!own && !other && !hasLines && !isFavourite && note === '') return null;
  return {
    best: own ? { ...lengthOf(own.lurd), help: own.help } : null,
    others: other ? lengthOf(other.lurd) : null,
    isStarted: hasLines && !own,
    isFavourite,
    playedAt: progress.playedAt ?? own?.foundAt ?? 0,
    note,
  };
}

export function lengthOf(lurd: string): Length {
  return { moves: lurd.length, pushes: countPushes(lurd) };
}

/** By moves and then pushes. Negative if `a` is the shorter. */
export function compareLengths(a: Length, b: Length): number {
  return a.moves - b.moves || a.pushes - b.pushes;
}
