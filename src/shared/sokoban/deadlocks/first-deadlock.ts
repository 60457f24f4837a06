import { isPush, type Step, vectorOf } from '../direction';
import type { Level } from '../level';
import { Position } from '../position';
import type { DeadlockKind } from './deadlock';
import { DeadlockDetector } from './detector';

/** Checks times squares: 10,000 checks on a small board, and some 250 on one of 200 x 200. */
const WORK_LIMIT = 10_000_000;
const LEAST_WORK_PER_CHECK = 1_000;

export interface FirstDeadlock {
  readonly kind: DeadlockKind;
  /** How many steps lead to the position: 0 is the start. */
  readonly move: number;
}

/**
 * The first position with a warning on a line of legal steps. A line with too many pushes to check them all is
 * checked at even intervals, and then push by push from the last one that was clear.
 */
export function firstDeadlock(level: Level, steps: readonly Step[]): FirstDeadlock | null {
  const moves = movesInDoubt(level, steps);
  const detector = new DeadlockDetector(level);
  const position = new Position(level);
  let played = 0;
  const checkAt = (index: number): FirstDeadlock | null => {
    const move = moves[index] ?? 0;
    for (const step of steps.slice(played, move)) position.tryMove(...vectorOf(step));
    for (const step of steps.slice(move, played).reverse()) position.takeBack(step);
    played = move;
    const deadlock = detector.check(position);
    return deadlock && { kind: deadlock.kind, move };
  };

  const interval = Math.ceil((moves.length * Math.max(level.size, LEAST_WORK_PER_CHECK)) / WORK_LIMIT);
  for (let first = 0; first < moves.length; first += interval) {
    const last = Math.min(first + interval, moves.length) - 1;
    const found = checkAt(last);
    if (!found) continue;
    for (let index = first; index < last; index++) {
      const earlier = checkAt(index);
      if (earlier) return earlier;
    }
    return found;
  }
  return null;
}

/** The start and each push, except those from which the line itself goes on to bring every box home. */
function movesInDoubt(level: Level, steps: readonly Step[]): number[] {
  const position = new Position(level);
  const moves = [0];
  for (const [index, step] of steps.entries()) {
    if (position.tryMove(...vectorOf(step)) !== step)
      throw new RangeError(`Step ${index + 1} cannot be made`);
    if (position.isSolved) moves.length = 0;
    else if (isPush(step)) moves.push(index + 1);
  }
  return moves;
}
