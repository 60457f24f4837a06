import type { Level } from '../../sokoban/level';
import { Position } from '../../sokoban/position';
import type { Measure } from '../../sokoban/scores';
import type { Budget } from '../budget';
import { Best } from '../optimal/best';
import { Improver } from './optimize';

/**
 * Shortens a solution until the time is up or it is proved the best. Every improvement has been replayed before
 * `onImproved` gets it. Throws if `lurd` does not solve the level.
 */
export function optimize(
  level: Level,
  lurd: string,
  by: Measure,
  budget: Budget,
  onImproved?: (lurd: string) => void,
): { lurd: string; proved: boolean } {
  const best = new Best(new Position(level), by);
  const improver = new Improver(best, budget);
  if (!best.offer(lurd)) throw new RangeError('The moves do not solve the level');
  best.onImproved = onImproved;
  improver.run();
  return { lurd: best.lurd ?? lurd, proved: best.isProved };
}
