import type { Direction } from '../../sokoban/direction';
import { DIAGONALS } from '../../sokoban/grid';
import type { Level } from '../../sokoban/level';
import type { Point } from '../drawing';

/** Where each tile is in the layout that Sokoban programs share: its column and row. */
export const TILES = {
  floor: [0, 0],
  player: [1, 0],
  box: [2, 0],
  goal: [0, 1],
  playerOnGoal: [1, 1],
  boxOnGoal: [2, 1],
  crossWall: [0, 2],
  horizontalWall: [1, 2],
  wallCap: [2, 2],
  outside: [3, 2],
  verticalWall: [0, 3],
  loneWall: [1, 3],
} satisfies Record<string, Point>;

/** Only in a skin of 8 rows. */
export function facingTile(facing: Direction, isOnGoal: boolean): Point {
  return ['uldr'.indexOf(facing), isOnGoal ? 5 : 4];
}

/** A quarter of a tile. Quarters are numbered clockwise from the top left, as `DIAGONALS` are. */
export interface Piece {
  tile: keyof typeof TILES;
  quarter: number;
}

/** What a wall is made of, lowest first. Each quarter goes by the three squares that touch its corner. */
export function wallPieces({ walls, floor, stride }: Level, square: number): Piece[] {
  return DIAGONALS.flatMap(([dx, dy], quarter): Piece[] => {
    const touching = [square + dx, square + dy * stride, square + dx + dy * stride];
    const [beside, above, across] = touching.map((other) => walls[other]);
    const wall = beside ? (above ? 'crossWall' : 'horizontalWall') : above ? 'verticalWall' : 'loneWall';
    const tiles: Piece['tile'][] = [touching.some((other) => floor[other]) ? 'floor' : 'outside', wall];
    if (beside && above && across) tiles.push('wallCap');
    return tiles.map((tile) => ({ tile, quarter }));
  });
}
