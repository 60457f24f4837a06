import { Queue } from '../../base/queue';
import { DIRECTIONS, pushOf, type Step } from '../direction';
import type { Measure } from '../scores';
import { type BoxMode, boxDistances, stanceAfter, stancesAt, UNREACHED } from './box-distances';
import type { Sides } from './sides';
import type { Walker } from './walk';

interface Journey {
  readonly sides: Sides;
  readonly walker: Walker;
  readonly player: number;
  /** The box's square, and a side of it that the player can walk to. */
  readonly start: number;
  readonly by: Measure;
  readonly mode: BoxMode;
}

/** A walk to one side of the box, and then one push or pull. */
interface Leg {
  readonly previous: Leg | null;
  readonly walkFrom: number;
  /** The stance at the end of the walk. */
  readonly stance: number;
  readonly pushes: number;
  /** Since the start of the route. Only a lower bound until the walk has been measured. */
  moves: number;
  isMeasured: boolean;
}

/** More than the stances on the largest board, and so than the pushes of any best route. */
const PUSH_RANGE = 2 ** 19;
const MOVE_RANGE = 2 ** 33;

/**
 * A* over stances, guided by the exact number of pushes that are left. Walking round the box can mean crossing
 * the whole board, so a walk is measured only when its leg comes to the front of the queue.
 */
export function bestRoute(journey: Journey, target: number): Step[] | null {
  const { sides, walker, by, mode } = journey;
  const pushesLeft = boxDistances(sides, stancesAt(target), mode === 'push' ? 'pull' : 'push');
  const isSettled = new Uint8Array(pushesLeft.length);
  const legs: Leg[] = [];
  const queue = new Queue();

  const enqueue = (leg: Leg): void => {
    const left = pushesLeft[stanceAfter(sides, leg.stance, mode)] ?? 0;
    const pushes = leg.pushes + left;
    const moves = leg.moves + left;
    queue.add(
      legs.push(leg) - 1,
      by === 'pushes' ? pushes * MOVE_RANGE + moves : moves * PUSH_RANGE + pushes,
    );
  };
  const branch = (previous: Leg | null, arrival: number, walkFrom: number): void => {
    for (const stance of stancesAt(arrival >> 2)) {
      if (sides.linked[stance] !== sides.linked[arrival]) continue;
      const next = stanceAfter(sides, stance, mode);
      if (pushesLeft[next] === UNREACHED || isSettled[next]) continue;
      const isMeasured = playerAt(sides, stance) === walkFrom;
      const moves = (previous?.moves ?? 0) + (isMeasured || !previous ? 1 : 3);
      enqueue({ previous, walkFrom, stance, pushes: (previous?.pushes ?? 0) + 1, moves, isMeasured });
    }
  };

  branch(null, journey.start, journey.player);
  while (queue.size > 0) {
    const leg = legs[queue.take()];
    if (!leg) break;
    const arrival = stanceAfter(sides, leg.stance, mode);
    if (isSettled[arrival]) continue;
    if (!leg.isMeasured) {
      const walk = walker.distance(leg.walkFrom, playerAt(sides, leg.stance), leg.stance >> 2);
      leg.moves = (leg.previous?.moves ?? 0) + walk + 1;
      leg.isMeasured = true;
      enqueue(leg);
      continue;
    }
    if (arrival >> 2 === target) return stepsUpTo(leg, journey);
    isSettled[arrival] = 1;
    branch(leg, arrival, playerAt(sides, arrival));
  }
  return null;
}

function playerAt(sides: Sides, stance: number): number {
  return (stance >> 2) + (sides.offsets[stance & 3] ?? 0);
}

function stepsUpTo(last: Leg, { sides, walker, mode }: Journey): Step[] {
  const legs: Leg[] = [];
  for (let leg: Leg | null = last; leg; leg = leg.previous) legs.push(leg);
  return legs.reverse().flatMap(({ walkFrom, stance }) => {
    const side = stance & 3;
    const walk = walker.path(walkFrom, playerAt(sides, stance), stance >> 2) ?? [];
    return [...walk, pushOf(DIRECTIONS[mode === 'pull' ? side : side ^ 2] ?? 'l')];
  });
}
