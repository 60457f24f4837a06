import type { Level } from '../../sokoban/level';
import { type Budget, Meter } from '../budget';
import { optimize } from './optimize';

/** The solver does about this much work in a millisecond. */
const WORK_PER_MS = 100_000;
const SHARE_OF_SEARCH = 0.2;
const LEAST_MS = 200;
/** The optimiser reads its clock about this often in a millisecond. */
const READINGS_PER_MS = 2.5;

/**
 * Takes the wandering out of a first solution, which took `searchWork` to find. It stops after a counted amount of
 * work, so the result is the same on any machine unless the budget ends it sooner.
 */
export function polish(
  level: Level,
  lurd: string,
  searchWork: number,
  budget: Budget,
  onImproved?: (lurd: string) => void,
): { lurd: string; proved: boolean } {
  const meter = new Meter(budget);
  const ms = Math.max(LEAST_MS, (searchWork / WORK_PER_MS) * SHARE_OF_SEARCH);
  let readings = 0;
  const clock = (): number =>
    readings++ / READINGS_PER_MS + (readings > 2 && meter.elapsed >= budget.seconds * 1000 ? ms : 0);
  return optimize(
    level,
    lurd,
    'moves',
    { seconds: ms / 1000, megabytes: budget.megabytes, clock },
    onImproved,
  );
}
