import { ok, type Result } from '../base/result';
import type { Board } from './board';
import type { Grid } from './grid';
import { BOX, GOAL, INSIDE, survey, WALL } from './survey';

/** A box or a goal that the player can never reach: drawn, but no part of the puzzle. */
interface Ornament {
  readonly square: number;
  readonly box: boolean;
  readonly goal: boolean;
}

/** A board that can be played. The arrays are indexed by square, and hold 0 or 1. */
export interface Level extends Grid {
  readonly walls: Uint8Array;
  /** The squares that the player could reach on an empty board. */
  readonly floor: Uint8Array;
  readonly goals: Uint8Array;
  readonly boxes: Uint8Array;
  readonly player: number;
  readonly boxCount: number;
  readonly ornaments: readonly Ornament[];
}

export function parseLevel(board: Board): Result<Level> {
  const surveyed = survey(board);
  if (!surveyed.ok) return surveyed;
  const { grid, squares, player, boxCount } = surveyed.value;
  const walls = new Uint8Array(grid.size);
  const floor = new Uint8Array(grid.size);
  const goals = new Uint8Array(grid.size);
  const boxes = new Uint8Array(grid.size);
  const ornaments: Ornament[] = [];
  for (let square = 0; square < grid.size; square++) {
    const flags = squares[square] ?? 0;
    const box = (flags & BOX) !== 0;
    const goal = (flags & GOAL) !== 0;
    if (flags & WALL) walls[square] = 1;
    else if (flags & INSIDE) {
      floor[square] = 1;
      boxes[square] = Number(box);
      goals[square] = Number(goal);
    } else if (box || goal) ornaments.push({ square, box, goal });
  }
  const { width, height, stride, size } = grid;
  return ok({ width, height, stride, size, walls, floor, goals, boxes, player, boxCount, ornaments });
}
