import { fail, ok, type Result } from '../base/result';
import type { Direction } from '../sokoban/direction';
import { DIAGONALS } from '../sokoban/grid';
import type { Level } from '../sokoban/level';
import type { Point } from './drawing';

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

/** In pixels. */
const SMALLEST_TILE = 4;
const LARGEST_TILE = 512;

const PNG_SIGNATURE = 0x89504e47;
const BMP_SIGNATURE = 0x424d;
/** The first kind of BMP header, which has sizes of 16 bits. */
const BMP_CORE_HEADER = 12;
const HEADER_BYTES = 26;

/** A skin's tile size, in pixels. It goes by the header, so that a huge picture is refused before it is unpacked. */
export function tileSideOf(bytes: Uint8Array): Result<number> {
  const size = sizeOf(bytes);
  if (!size) return fail({ code: 'skinNotImage' });
  const [width, height] = size;
  const side = width / 4;
  if (!Number.isInteger(side) || (height !== width && height !== 2 * width))
    return fail({ code: 'skinShape', width, height });
  if (side < SMALLEST_TILE || side > LARGEST_TILE)
    return fail({ code: 'skinTileSize', width, height, least: SMALLEST_TILE, most: LARGEST_TILE });
  return ok(side);
}

function sizeOf(bytes: Uint8Array): [width: number, height: number] | null {
  if (bytes.length < HEADER_BYTES) return null;
  const header = new DataView(bytes.buffer, bytes.byteOffset, HEADER_BYTES);
  if (header.getUint32(0) === PNG_SIGNATURE) return [header.getUint32(16), header.getUint32(20)];
  if (header.getUint16(0) !== BMP_SIGNATURE) return null;
  if (header.getUint32(14, true) === BMP_CORE_HEADER)
    return [header.getUint16(18, true), header.getUint16(20, true)];
  // A negative height says that the top row comes first.
  return [header.getUint32(18, true), Math.abs(header.getInt32(22, true))];
}
