import { Queue } from '../../base/search-collections';
import { DIRECTIONS, pushOf, type Step } from '../direction';
import type { Game } from '../game';
import { neighbourOffsets } from '../grid';
import type { Measure } from '../scores';
import { type BoxMode, boxDistances, Sides, stanceAfter, stancesAt, UNREACHED } from './sides';
import { freeSquares, type Placement, Walker, walkPath } from './walk';

export interface BoxSearch {
  /** 1 for each square that the box can be brought to, its own included. */
  readonly reachable: Uint8Array;
  /**
   * The best steps by the measure, with ties going by the other one. When pulling, a capital is the direction
   * in which the player moves with the box behind.
   */
  pathTo(square: number): Step[] | null;
}

/** Where the box on square `box` can go while the others stay put. Later changes to `position` have no effect. */
export function searchBox(position: Placement, box: number, by: Measure, mode: BoxMode): BoxSearch {
  const { level, player } = position;
  if (!position.boxes[box]) throw new RangeError(`There is no box on square ${box}`);
  const open = freeSquares(position);
  open[box] = 1;
  const sides = new Sides(level).survey(open, player);
  const start = box * 4 + sides.nearest[box];

  const distances = boxDistances(sides, [start], mode);
  const reachable = new Uint8Array(level.size);
  reachable[box] = 1;
  for (let stance = 0; stance < distances.length; stance++) {
    if (distances[stance] !== UNREACHED) reachable[stance >> 2] = 1;
  }
  return {
    reachable,
    pathTo(square: number): Step[] | null {
      if (square === box) return [];
      if (!reachable[square]) return null;
      return bestRoute(
        { sides, walker: new Walker(level, open), player, start, by, mode },
        stancesAt(square),
      );
    },
  };
}

/** Before the first pull of reverse play, the player steps over boxes. */
function stepsOverBoxes({ isReverse, position }: Game): boolean {
  return isReverse && position.pushes === 0;
}

export function walkIn(game: Game, target: number): Step[] | null {
  const { level, player, boxes } = game.position;
  return walkPath(
    { level, player, boxes: stepsOverBoxes(game) ? new Uint8Array(level.size) : boxes },
    target,
  );
}

export function searchBoxIn(game: Game, box: number, by: Measure): BoxSearch {
  if (!stepsOverBoxes(game)) return searchBox(game.position, box, by, game.isReverse ? 'pull' : 'push');
  const { level, boxes } = game.position;
  const sides = neighbourOffsets(level)
    .map((offset) => box + offset)
    .filter((player) => level.floor[player] && !boxes[player])
    .map((player) => ({
      walk: walkIn(game, player) ?? [],
      search: searchBox({ level, boxes, player }, box, by, 'pull'),
    }));
  return {
    reachable: level.floor.map((_, square) =>
      Number(square === box || sides.some(({ search }) => search.reachable[square])),
    ),
    pathTo(square) {
      const routes = sides.flatMap(({ walk, search }) => {
        const path = search.pathTo(square);
        return path ? [{ walk, path }] : [];
      });
      const [best] = routes.sort((a, b) => a.path.length - b.path.length);
      return best ? [...best.walk, ...best.path] : null;
    },
  };
}

export interface Journey {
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
 * A* over stances, to one of `ends` or one linked with it, guided by the exact number of pushes that are left.
 * Walking round the box can mean crossing the whole board, so a walk is measured only when its leg comes to the
 * front of the queue.
 */
export function bestRoute(journey: Journey, ends: readonly number[]): Step[] | null {
  const { sides, walker, by, mode } = journey;
  const pushesLeft = boxDistances(sides, ends, mode === 'push' ? 'pull' : 'push');
  const isSettled = new Uint8Array(pushesLeft.length);
  const legs: Leg[] = [];
  const queue = new Queue();

  const enqueue = (leg: Leg): void => {
    const left = pushesLeft[stanceAfter(sides, leg.stance, mode)];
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
    const arrival = stanceAfter(sides, leg.stance, mode);
    if (isSettled[arrival]) continue;
    if (!leg.isMeasured) {
      const walk = walker.distance(leg.walkFrom, playerAt(sides, leg.stance), leg.stance >> 2);
      leg.moves = (leg.previous?.moves ?? 0) + walk + 1;
      leg.isMeasured = true;
      enqueue(leg);
      continue;
    }
    if (pushesLeft[arrival] === 0) return stepsUpTo(leg, journey);
    isSettled[arrival] = 1;
    branch(leg, arrival, playerAt(sides, arrival));
  }
  return null;
}

function playerAt(sides: Sides, stance: number): number {
  return (stance >> 2) + sides.offsets[stance & 3];
}

function stepsUpTo(last: Leg, { sides, walker, mode }: Journey): Step[] {
  const legs: Leg[] = [];
  for (let leg: Leg | null = last; leg; leg = leg.previous) legs.push(leg);
  return legs.reverse().flatMap(({ walkFrom, stance }) => {
    const side = stance & 3;
    const walk = walker.path(walkFrom, playerAt(sides, stance), stance >> 2) ?? [];
    return [...walk, pushOf(DIRECTIONS[mode === 'pull' ? side : side ^ 2])];
  });
}
