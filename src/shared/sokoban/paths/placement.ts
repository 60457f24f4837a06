import type { Level } from '../level';

/** As much of a position as path finding needs. */
export interface Placement {
  readonly level: Level;
  readonly boxes: Uint8Array;
  readonly player: number;
}

/** Marks with 1 the floor that has no box on it. */
export function freeSquares({ level, boxes }: Placement): Uint8Array {
  const free = level.floor.slice();
  for (let square = 0; square < free.length; square++) if (boxes[square]) free[square] = 0;
  return free;
}
