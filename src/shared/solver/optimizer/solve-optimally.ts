import type { PositionView } from '../../sokoban/position';
import type { Measure } from '../../sokoban/scores';
import type { Budget } from '../budget';
import { Best } from '../optimal/best';
import { type Answer, solve } from '../solve';
import { Improver } from './optimize';

/** Shares of the time: for the proof alone at first, and at most for finding any solution after that. */
const HEAD_START = 0.05;
const FOR_ANY_SOLUTION = 0.6;

/** A solution with the fewest moves, or pushes. If the budget allows no proof, the best that was found. */
export function solveOptimally(
  position: PositionView,
  by: Measure,
  budget: Budget,
  onImproved?: (lurd: string) => void,
): Answer & { proved?: boolean } {
  if (position.isSolved) return { status: 'solved', lurd: '', proved: true };
  const best = new Best(position, by);
  best.onImproved = onImproved;
  const improver = new Improver(best, budget);
  improver.run(budget.seconds * HEAD_START);
  if (!best.isProved) {
    const answer = solve(position, improver.lend(FOR_ANY_SOLUTION));
    if (answer.status === 'unsolvable') return answer;
    if (answer.status === 'solved') best.insist(answer.lurd);
  }
  const isOutOfTime = improver.run();
  if (best.lurd !== null) return { status: 'solved', lurd: best.lurd, proved: best.isProved };
  return best.isProved
    ? { status: 'unsolvable' }
    : { status: 'unknown', reason: isOutOfTime ? 'time' : 'memory' };
}
