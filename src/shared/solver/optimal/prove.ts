import { surveyTerrain, type Terrain } from '../../sokoban/deadlocks/dead-squares';
import { PlayArea } from '../../sokoban/deadlocks/freeze';
import { markedSquares } from '../../sokoban/grid';
import type { Meter } from '../budget';
import type { Best } from './best';
import { districtOf } from './district';
import { Cells, NO_CELL } from './layouts';
import { makeLowerBound } from './lower-bound';
import { AStar, type Heuristic, runSearch, spell, type Task } from './search';

const FIRST_RADIUS = 2;

/**
 * Searches everything that could beat `best`, which may improve meanwhile, and marks it as proved. It prunes
 * only what is lost for certain.
 */
export function* prove(best: Best, terrain: Terrain, memory: Meter, clock: Meter): Task {
  const inPlay = narrowToPlay(terrain, best);
  if (inPlay) {
    yield;
    const heuristic = yield* makeLowerBound(inPlay, memory);
    const { bytesLeft } = memory;
    // Where steps count, the far squares matter, but the search seldom gets to them.
    let radius = best.by === 'pushes' ? FIRST_RADIUS : Number.POSITIVE_INFINITY;
    while (!(yield* searchWithin(radius, best, inPlay, heuristic, memory, clock))) {
      radius *= 2;
      memory.release(bytesLeft - memory.bytesLeft);
    }
  }
  best.isProved = true;
}

/** Returns false if a box that goes further from the boxes and goals than `radius` might still beat `best`. */
function* searchWithin(
  radius: number,
  best: Best,
  terrain: Terrain,
  heuristic: Heuristic,
  memory: Meter,
  clock: Meter,
): Task<boolean> {
  const { start, by, lastSquare } = best;
  const { squares, isNear } = districtOf(terrain, start, lastSquare ?? start.player, radius);
  const cells = new Cells(terrain, squares);
  const route = {
    cells,
    start: { boxes: cells.select(start.boxes), player: cells.cellAt(start.player) },
    end: {
      boxes: cells.select(terrain.level.goals),
      player: lastSquare === undefined ? NO_CELL : cells.cellAt(lastSquare),
    },
    needsPush: start.pushes === 0,
    outskirts: Uint8Array.from(squares, (square) => 1 - isNear[square]),
  };
  const search = new AStar(route, { walk: by === 'moves' ? 1 : 0, push: 1 }, best.cost, heuristic, memory);
  const pushes = yield* runSearch(search, clock, () => Math.min(best.cost, search.costOutside + 1));
  if (pushes) best.insist(yield* spell(start, pushes, lastSquare));
  return search.costOutside >= best.cost;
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
