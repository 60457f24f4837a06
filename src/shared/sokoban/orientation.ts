import type { Point } from '../graphics/drawing';
import { DIRECTIONS, directionOf, pushOf, type Vector, vectorOf } from './direction';

/** One of the eight ways to lay a board down: first swap the axes or not, then flip each or not. */
export interface Orientation {
  readonly swaps: boolean;
  readonly flipsX: boolean;
  readonly flipsY: boolean;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Identities break ties by this order, so it must not change. */
export const ORIENTATIONS: readonly Orientation[] = [false, true].flatMap((swaps) =>
  [false, true].flatMap((flipsY) => [false, true].map((flipsX) => ({ swaps, flipsX, flipsY }))),
);
export const UPRIGHT = ORIENTATIONS[0] as Orientation;

export function inverseOf({ swaps, flipsX, flipsY }: Orientation): Orientation {
  return swaps ? { swaps, flipsX: flipsY, flipsY: flipsX } : { swaps, flipsX, flipsY };
}

export function turnedClockwise({ swaps, flipsX, flipsY }: Orientation): Orientation {
  return { swaps: !swaps, flipsX: !flipsY, flipsY: flipsX };
}

export function mirrored(orientation: Orientation): Orientation {
  return { ...orientation, flipsX: !orientation.flipsX };
}

export function orientSize({ swaps }: Orientation, { width, height }: Size): Size {
  return swaps ? { width: height, height: width } : { width, height };
}

/** `size` is that of the board before it is turned. */
export function orientPoint(orientation: Orientation, size: Size, point: Point): Point {
  const { width, height } = orientSize(orientation, size);
  const [x, y] = orientation.swaps ? [point[1], point[0]] : point;
  return [orientation.flipsX ? width - 1 - x : x, orientation.flipsY ? height - 1 - y : y];
}

export function orientVector({ swaps, flipsX, flipsY }: Orientation, vector: Vector): Vector {
  const [dx, dy] = swaps ? [vector[1], vector[0]] : vector;
  return [flipsX ? 0 - dx : dx, flipsY ? 0 - dy : dy];
}

/** Short rows count as ending in spaces. */
export function orientRows(orientation: Orientation, size: Size, rows: readonly string[]): string[] {
  const { swaps, flipsX, flipsY } = orientation;
  const { width, height } = orientSize(orientation, size);
  return Array.from({ length: height }, (_, row) => {
    const y = flipsY ? height - 1 - row : row;
    let text = '';
    for (let column = 0; column < width; column++) {
      const x = flipsX ? width - 1 - column : column;
      text += (swaps ? rows[x]?.[y] : rows[y]?.[x]) ?? ' ';
    }
    return text;
  });
}

/** How many arguments a call can safely take. */
const CHUNK = 8192;

/** By character codes, because this runs on every save of a line that can be very long. */
export function orientMoves(orientation: Orientation, lurd: string): string {
  const table = new Uint8Array(128);
  for (const direction of DIRECTIONS) {
    const turned = directionOf(...orientVector(orientation, vectorOf(direction)));
    table[direction.charCodeAt(0)] = turned.charCodeAt(0);
    table[pushOf(direction).charCodeAt(0)] = pushOf(turned).charCodeAt(0);
  }
  const codes = new Uint8Array(lurd.length);
  for (let index = 0; index < lurd.length; index++) codes[index] = table[lurd.charCodeAt(index)] as number;
  let text = '';
  for (let start = 0; start < codes.length; start += CHUNK) {
    text += Reflect.apply(String.fromCharCode, null, codes.subarray(start, start + CHUNK));
  }
  return text;
}
