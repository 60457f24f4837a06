import { listOf, type Message } from '../messages/message';
import { compareBy, type Measure, type Score } from '../sokoban/scores';
import { type Credit, helpIn, isOwn, originOf } from './credit';
import { compareLengths } from './ranking';

// What goes into the optimiser, and what is said of what comes out.

export interface Credited extends Credit {
  lurd: string;
}

function haveOneMaker(a: Credit, b: Credit): boolean {
  return JSON.stringify(a.maker) === JSON.stringify(b.maker);
}

/** A solution stays its maker's. The search does not say which of the `others` it took parts from, so all of them count. */
export function creditOfOptimized(original: Credit, others: readonly Credit[] = []): Credit {
  const borrowed = others.map((other) => (haveOneMaker(other, original) ? other.help : originOf(other)));
  return { maker: original.maker, help: helpIn(new Set([original.help, ...borrowed, 'optimizer'])) };
}

/** Whether parts of `other` can go into `original` and leave the result's credit as it would be. */
export function addsNoHelp(other: Credit, original: Credit): boolean {
  const { help } = creditOfOptimized(original, [other]);
  return haveOneMaker(other, original) && help === creditOfOptimized(original).help;
}

/** The player's best or, if they have none, the best known. */
export function firstToOptimize<Known extends Credit & { score: Score }>(
  known: readonly Known[],
  by: Measure,
): Known | undefined {
  const ranked = known.toSorted((a, b) => compareBy(by)(a.score, b.score));
  return ranked.find(isOwn) ?? ranked[0];
}

const LENGTHS = ['moves', 'pushes'] as const;
const SECONDARY = ['boxLines', 'boxChanges', 'pushingSessions', 'playerLines'] as const;

/** The changes in moves and pushes or, if there are none, in the secondary scores. The gains come first. */
export function changesBetween(before: Score, after: Score): Message {
  const names: readonly (keyof Score)[] = compareLengths(before, after) === 0 ? SECONDARY : LENGTHS;
  const saved = names.map((score) => ({ score, count: before[score] - after[score] }));
  return listOf('listCommas', [
    ...saved.map(({ score, count }): Message | false => count > 0 && { code: 'scoreFewer', score, count }),
    ...saved.map(
      ({ score, count }): Message | false => count < 0 && { code: 'scoreMore', score, count: -count },
    ),
  ]);
}

export function totalOf(scores: readonly Score[]): Score {
  const total: Score = {
    moves: 0,
    pushes: 0,
    boxLines: 0,
    boxChanges: 0,
    pushingSessions: 0,
    playerLines: 0,
  };
  for (const name of [...LENGTHS, ...SECONDARY]) for (const score of scores) total[name] += score[name];
  return total;
}
