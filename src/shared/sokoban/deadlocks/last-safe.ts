import { isPush, type Step, vectorOf } from '../direction';
import type { Level } from '../level';
import { Position } from '../position';
import type { DeadlockDetector } from './detector';

/** Up to here the search goes back push by push, and so finds the very last position without a warning. */
const SINGLE_STEPS = 64;

/** For a line that ends in a warning: how many of its moves can stay. Null if the start has one too. */
export function lastSafeMove(
  level: Level,
  detector: DeadlockDetector,
  steps: readonly Step[],
): number | null {
  const position = new Position(level);
  const pushesAt = steps.flatMap((step, index) => (isPush(step) ? [index] : []));
  let made = 0;
  const isSafeBefore = (push: number): boolean => {
    const target = pushesAt[push] as number;
    while (made < target) position.tryMove(...vectorOf(steps[made++] as Step));
    while (made > target) position.takeBack(steps[--made] as Step);
    return detector.check(position) === null;
  };

  let lost = pushesAt.length;
  let safe = lost - 1;
  for (
    let stride = 1;
    safe >= 0 && !isSafeBefore(safe);
    safe = lost === 0 ? -1 : Math.max(0, lost - stride)
  ) {
    lost = safe;
    if (pushesAt.length - lost >= SINGLE_STEPS) stride *= 2;
  }
  if (safe < 0) return null;
  while (lost - safe > 1) {
    const middle = (safe + lost) >> 1;
    if (isSafeBefore(middle)) safe = middle;
    else lost = middle;
  }
  return pushesAt[safe] as number;
}
