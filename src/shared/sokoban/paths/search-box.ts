import type { Step } from '../direction';
import type { Measure } from '../scores';
import { type BoxMode, boxDistances, UNREACHED } from './box-distances';
import { bestRoute } from './box-route';
import { freeSquares, type Placement } from './placement';
import { Sides } from './sides';
import { Walker } from './walk';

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
  const start = box * 4 + (sides.nearest[box] ?? 0);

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
      return bestRoute({ sides, walker: new Walker(level, open), player, start, by, mode }, square);
    },
  };
}
