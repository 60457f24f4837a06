import { markedSquares } from '../grid';
import type { Level } from '../level';
import { boxDistances, Sides, stancesAt, UNREACHED } from '../paths/sides';

/** What the walls and goals alone say about each square. */
export interface Terrain {
  readonly level: Level;
  /** The fewest pushes that take a lone box to a goal, with the player on its best side. */
  readonly goalDistances: Int32Array;
  /** 1 for floor from which no box can reach a goal. */
  readonly deadSquares: Uint8Array;
}

/** Pulls a lone box away from every goal: the squares that it never comes to are dead. */
export function surveyTerrain(level: Level): Terrain {
  const sides = new Sides(level).survey(level.floor, level.player);
  const byStance = boxDistances(sides, markedSquares(level.goals).flatMap(stancesAt), 'pull');
  const goalDistances = new Int32Array(level.size);
  const deadSquares = level.floor.slice();
  for (let stance = 0; stance < byStance.length; stance++) {
    const square = stance >> 2;
    const distance = byStance[stance];
    if (distance === UNREACHED) continue;
    if (deadSquares[square] || distance < goalDistances[square]) goalDistances[square] = distance;
    deadSquares[square] = 0;
  }
  return { level, goalDistances, deadSquares };
}

export function boxesOnDeadSquares({ deadSquares }: Terrain, boxes: Uint8Array): number[] | null {
  let found: number[] | null = null;
  for (let square = 0; square < boxes.length; square++) {
    if (!boxes[square] || !deadSquares[square]) continue;
    found ??= [];
    found.push(square);
  }
  return found;
}
