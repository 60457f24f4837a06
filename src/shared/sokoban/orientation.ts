import type { Point } from '../graphics/drawing';
import { DIRECTIONS, directionOf, pushOf, type Vector, vectorOf } from './direction';
import { makeGrid, markedSquares, squareAt, xOf, yOf } from './grid';
import type { Level } from './level';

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
export const UPRIGHT = ORIENTATIONS[0];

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
  for (let index = 0; index < lurd.length; index++) codes[index] = table[lurd.charCodeAt(index)];
  let text = '';
  for (let start = 0; start < codes.length; start += CHUNK) {
    text += Reflect.apply(String.fromCharCode, null, codes.subarray(start, start + CHUNK));
  }
  return text;
}

/** A level as a turned view shows it. The game knows nothing of it. */
export interface OrientedLevel {
  level: Level;
  /** By a square of the game's level: where it is shown. */
  shownAt: Int32Array;
  /** By a square as shown: which it is in the game's level. */
  realAt: Int32Array;
}

export function orientLevel(real: Level, orientation: Orientation): OrientedLevel {
  const { width, height } = orientSize(orientation, real);
  const grid = makeGrid(width, height);
  const shownAt = new Int32Array(real.size);
  const realAt = new Int32Array(grid.size);
  for (let square = 0; square < real.size; square++) {
    const shown = squareAt(grid, ...orientPoint(orientation, real, [xOf(real, square), yOf(real, square)]));
    shownAt[square] = shown;
    realAt[shown] = square;
  }
  const turn = (marks: Uint8Array): Uint8Array => marks.map((_, shown) => marks[realAt[shown]]);
  const level: Level = {
    ...grid,
    walls: turn(real.walls),
    floor: turn(real.floor),
    goals: turn(real.goals),
    boxes: turn(real.boxes),
    player: shownAt[real.player],
    boxCount: real.boxCount,
    ornaments: real.ornaments.map((ornament) => ({
      ...ornament,
      square: shownAt[ornament.square],
    })),
  };
  return { level, shownAt, realAt };
}

/** How a level lies in an edited copy, which may be turned, grown or trimmed too: the fit with the most squares unchanged. */
export function alignment(
  before: Level,
  after: Level,
): { orientation: Orientation; place(point: Point): Point } {
  const pointOf = (level: Level, square: number): Point => [xOf(level, square), yOf(level, square)];
  const contentOf = (level: Level, square: number): number =>
    1 + level.boxes[square] * 2 + level.goals[square] * 4;
  const squares = new Map(
    markedSquares(after.floor).map((square) => [pointOf(after, square).join(), contentOf(after, square)]),
  );
  const floor = markedSquares(before.floor);
  const fits = ORIENTATIONS.flatMap((orientation) => {
    const turn = (point: Point): Point => [...orientVector(orientation, point)];
    const least = (points: Point[]): Point =>
      points.reduce((a, b) => [Math.min(a[0], b[0]), Math.min(a[1], b[1])]);
    // Either the player or the corner of the floor has stayed put.
    const anchors: [Point, Point][] = [
      [turn(pointOf(before, before.player)), pointOf(after, after.player)],
      [
        least(floor.map((square) => turn(pointOf(before, square)))),
        least(markedSquares(after.floor).map((square) => pointOf(after, square))),
      ],
    ];
    return anchors.map(([from, to]) => {
      const place = (point: Point): Point => {
        const [x, y] = turn(point);
        return [x + to[0] - from[0], y + to[1] - from[1]];
      };
      const unchanged = floor.filter(
        (square) => squares.get(place(pointOf(before, square)).join()) === contentOf(before, square),
      );
      return { orientation, place, unchanged: unchanged.length };
    });
  });
  return fits.reduce((best, fit) => (fit.unchanged > best.unchanged ? fit : best));
}
