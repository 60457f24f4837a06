import { surveyTerrain, type Terrain } from '../../sokoban/deadlocks/dead-squares';
import { FreezeCheck, PlayArea } from '../../sokoban/deadlocks/freeze';
import { markedSquares, neighbourOffsets } from '../../sokoban/grid';
import { Assignment } from '../board/assignment';
import { FAR } from '../board/distances';
import type { Meter } from '../budget';
import type { Best } from './best';
import { Cells, NO_CELL } from './layouts';
import { AStar, type Heuristic, LOST, runSearch, spell, type Task } from './search';

/**
 * Searches everything that could beat `best`, which may improve meanwhile, and marks it as proved. It prunes
 * only what is lost for certain.
 */
export function* prove(best: Best, terrain: Terrain, memory: Meter, clock: Meter): Task {
  const { start, by } = best;
  const inPlay = narrowToPlay(terrain, best);
  if (inPlay) {
    yield;
    const { floor, goals } = inPlay.level;
    const cells = new Cells(inPlay, markedSquares(floor));
    const route = {
      cells,
      start: { boxes: cells.select(start.boxes), player: cells.cellAt(start.player) },
      end: { boxes: cells.select(goals), player: NO_CELL },
      needsPush: start.pushes === 0,
    };
    const prices = { walk: by === 'moves' ? 1 : 0, push: 1 };
    const search = new AStar(route, prices, best.cost, yield* makeLowerBound(inPlay, memory), memory);
    const pushes = yield* runSearch(search, clock, () => best.cost);
    if (pushes) best.insist(yield* spell(start, pushes));
  }
  best.isProved = true;
}

/** Turns the boxes that can never move into walls. Null if that alone shows that there is no solution. */
function narrowToPlay(terrain: Terrain, { start }: Best): Terrain | null {
  const { level, boxes, player } = start;
  const area = new PlayArea(terrain);
  if (area.findSealedBoxes(boxes, player)) return null;
  const floor = area.open;
  if (markedSquares(level.goals).some((goal) => !floor[goal] && !boxes[goal])) return null;
  const goals = level.goals.map((goal, square) => goal & floor[square]);
  return surveyTerrain({ ...level, floor, goals, player, boxCount: markedSquares(goals).length });
}

type Bound = (boxes: Int32Array) => number;

const MOST_ASSIGNED_BOXES = 64;
const MOST_DISTANCES = 2 ** 21;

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

/** Counts the pushes that take each box to a goal of its own or, on a huge level, to the nearest. */
function* makeLowerBound(terrain: Terrain, meter: Meter): Task<Heuristic> {
  const { boxCount, size } = terrain.level;
  const isAssigned = boxCount > 0 && boxCount <= MOST_ASSIGNED_BOXES && boxCount * size <= MOST_DISTANCES;
  const pushesFor = isAssigned ? yield* toOwnGoals(terrain, meter) : toNearestGoals(terrain);
  const freeze = new FreezeHeuristic(terrain);
  return {
    admits: () => true,
    estimate: (boxes, moved) => (freeze.estimate(boxes, moved) === LOST ? LOST : pushesFor(boxes)),
  };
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
