import { surveyTerrain, type Terrain } from '../../sokoban/deadlocks/dead-squares';
import { FreezeCheck } from '../../sokoban/deadlocks/freeze';
import { markedSquares, neighbourOffsets } from '../../sokoban/grid';
import type { Level } from '../../sokoban/level';
import { Assignment } from '../board/assignment';
import { FAR } from '../board/distances';
import { Meter } from '../budget';
import { type Heuristic, LOST, type Task } from './search';

type Bound = (boxes: Int32Array) => number;

/** Up to how many boxes, and boxes times squares, each box is given a goal of its own. */
interface Limits {
  readonly boxes: number;
  readonly distances: number;
}

const IN_A_SEARCH: Limits = { boxes: 64, distances: 2 ** 21 };
/** One position for each push of the player's can afford more. */
const IN_PLAY: Limits = { boxes: 400, distances: 2 ** 23 };

/**
 * Returns a function that tells, for the boxes of any position of the level, how many pushes are still needed at
 * least, or null if a box can reach no goal that is left for it. Keep it: it only repairs its last answer.
 */
export function pushesLeftOn(level: Level): (boxes: Uint8Array) => number | null {
  const task = makeBound(surveyTerrain(level), new Meter({ seconds: Number.POSITIVE_INFINITY }), IN_PLAY);
  let turn = task.next();
  while (!turn.done) turn = task.next();
  const pushesFor = turn.value;
  return (boxes) => {
    const pushes = pushesFor(Int32Array.from(markedSquares(boxes)));
    return pushes === LOST ? null : pushes;
  };
}

/** Knows only which pushes freeze a box off its goal. */
export class FreezeHeuristic implements Heuristic {
  readonly #freeze: FreezeCheck;
  readonly #board: Uint8Array;

  constructor(terrain: Terrain) {
    this.#freeze = new FreezeCheck(terrain);
    this.#board = new Uint8Array(terrain.level.size);
  }

  admits(): boolean {
    return true;
  }

  estimate(boxes: Int32Array, moved: number | null): number {
    if (moved === null) return 0;
    const board = this.#board;
    for (let box = 0; box < boxes.length; box++) board[boxes[box]] = 1;
    const isLost = this.#freeze.isLostAfterPush(board, moved);
    for (let box = 0; box < boxes.length; box++) board[boxes[box]] = 0;
    return isLost ? LOST : 0;
  }
}

export function* makeLowerBound(terrain: Terrain, meter: Meter): Task<Heuristic> {
  const pushesFor = yield* makeBound(terrain, meter, IN_A_SEARCH);
  const freeze = new FreezeHeuristic(terrain);
  return {
    admits: () => true,
    estimate: (boxes, moved) => (freeze.estimate(boxes, moved) === LOST ? LOST : pushesFor(boxes)),
  };
}

/** Counts the pushes that take each box to a goal of its own or, on a huge level, to the nearest. */
function* makeBound(terrain: Terrain, meter: Meter, limits: Limits): Task<Bound> {
  const { boxCount, size } = terrain.level;
  const isAssigned = boxCount > 0 && boxCount <= limits.boxes && boxCount * size <= limits.distances;
  return isAssigned ? yield* toOwnGoals(terrain, meter) : toNearestGoals(terrain);
}

function* toOwnGoals(terrain: Terrain, meter: Meter): Task<Bound> {
  const { size, boxCount, goals } = terrain.level;
  // The tables, and the assignment's copy of them.
  meter.claim(size * boxCount * 2 * Uint16Array.BYTES_PER_ELEMENT);
  const tables: Uint16Array[] = [];
  let highestTotal = 0;
  for (const goal of markedSquares(goals)) {
    const distances = pushDistances(terrain, [goal]);
    tables.push(distances);
    highestTotal += distances.reduce((most, pushes) => (pushes === FAR ? most : Math.max(most, pushes)), 0);
    yield;
  }
  const assignment = new Assignment(tables, size);
  // Where a real total could be as high as `FAR`, that proves no loss, but is still no more than the pushes needed.
  const ifFar = highestTotal < FAR ? LOST : FAR;
  return (boxes) => {
    const total = assignment.updateUnordered(boxes);
    return total < FAR ? total : ifFar;
  };
}

function toNearestGoals(terrain: Terrain): Bound {
  const distances = pushDistances(terrain, markedSquares(terrain.level.goals));
  return (boxes) => {
    let total = 0;
    for (const box of boxes) {
      if (distances[box] === FAR) return LOST;
      total += distances[box];
    }
    return total;
  };
}

/**
 * By square, the pushes that take a lone box to one of `goals`. The player may change sides at will: with the
 * true sides, one push could lower a distance by more than one.
 */
function pushDistances({ level, deadSquares }: Terrain, goals: readonly number[]): Uint16Array {
  const { floor, size } = level;
  const offsets = neighbourOffsets(level);
  const distances = new Uint16Array(size).fill(FAR);
  const pending = [...goals];
  for (const goal of goals) distances[goal] = 0;
  for (const square of pending) {
    for (const offset of offsets) {
      const from = square + offset;
      if (!floor[from] || deadSquares[from] || !floor[from + offset] || distances[from] !== FAR) continue;
      distances[from] = distances[square] + 1;
      pending.push(from);
    }
  }
  return distances;
}
