import { surveyTerrain, type Terrain } from '../../sokoban/deadlocks/dead-squares';
import { PlayArea } from '../../sokoban/deadlocks/freeze';
import { markedSquares } from '../../sokoban/grid';
import type { Meter } from '../budget';
import type { Best } from './best';
import { Cells, NO_CELL } from './layouts';
import { makeLowerBound } from './lower-bound';
import { AStar, runSearch, spell, type Task } from './search';

/**
 * Searches everything that could beat `best`, which may improve meanwhile, and marks it as proved. It prunes
 * only what is lost for certain.
 */
export function* prove(best: Best, terrain: Terrain, memory: Meter, clock: Meter): Task {
  const { start, by, lastSquare } = best;
  const inPlay = narrowToPlay(terrain, best);
  if (inPlay) {
    yield;
    const { floor, goals } = inPlay.level;
    const cells = new Cells(inPlay, markedSquares(floor));
    const route = {
      cells,
      start: { boxes: cells.select(start.boxes), player: cells.cellAt(start.player) },
      end: {
        boxes: cells.select(goals),
        player: lastSquare === undefined ? NO_CELL : cells.cellAt(lastSquare),
      },
      needsPush: start.pushes === 0,
    };
    const prices = { walk: by === 'moves' ? 1 : 0, push: 1 };
    const search = new AStar(route, prices, best.cost, yield* makeLowerBound(inPlay, memory), memory);
    const pushes = yield* runSearch(search, clock, () => best.cost);
    if (pushes) best.insist(yield* spell(start, pushes, lastSquare));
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
