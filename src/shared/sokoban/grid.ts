import type { Point, Rect } from '../graphics/drawing';

/**
 * Squares are numbered row by row, with an unused frame around the board, so that every square has four
 * neighbours and no step needs a bounds check.
 */
export interface Grid {
  readonly width: number;
  readonly height: number;
  /** The difference between a square and the one below it. */
  readonly stride: number;
  /** The length of an array that is indexed by square. */
  readonly size: number;
}

export function makeGrid(width: number, height: number): Grid {
  return { width, height, stride: width + 2, size: (width + 2) * (height + 2) };
}

export function squareAt(grid: Grid, x: number, y: number): number {
  return (y + 1) * grid.stride + x + 1;
}

export function xOf(grid: Grid, square: number): number {
  return (square % grid.stride) - 1;
}

export function yOf(grid: Grid, square: number): number {
  return Math.floor(square / grid.stride) - 1;
}

/** What to add to a square to reach each neighbour, in the order of `DIRECTIONS`. */
export function neighbourOffsets(grid: Grid): [number, number, number, number] {
  return [-1, -grid.stride, 1, grid.stride];
}

/** Marks with 1 the squares that can be reached from `start` through squares that are 1 in `open`. */
export function floodFill(grid: Grid, open: Uint8Array, start: number): Uint8Array {
  const reached = new Uint8Array(grid.size);
  const offsets = neighbourOffsets(grid);
  const pending = [start];
  reached[start] = 1;
  for (let square = pending.pop(); square !== undefined; square = pending.pop()) {
    for (const offset of offsets) {
      const next = square + offset;
      if (reached[next] || !open[next]) continue;
      reached[next] = 1;
      pending.push(next);
    }
  }
  return reached;
}

/** The squares of `area` that are not 0 in `marks`. */
export function squaresIn(grid: Grid, area: Rect, marks: Uint8Array): number[] {
  const squares: number[] = [];
  for (let y = area.y; y < area.y + area.height; y++) {
    const first = squareAt(grid, area.x, y);
    for (let square = first; square < first + area.width; square++) if (marks[square]) squares.push(square);
  }
  return squares;
}

/** The squares that are not 0 in `marks`. */
export function markedSquares(marks: Uint8Array): number[] {
  const squares: number[] = [];
  for (let square = 0; square < marks.length; square++) if (marks[square]) squares.push(square);
  return squares;
}

/** Towards a square's corners, clockwise from the top left. */
export const DIAGONALS: readonly Point[] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** A to Z, then AA, as in a spreadsheet. */
export function columnName(x: number): string {
  const letter = String.fromCharCode('A'.charCodeAt(0) + (x % 26));
  return x < 26 ? letter : columnName(Math.floor(x / 26) - 1) + letter;
}

export function rowName(y: number): string {
  return String(y + 1);
}

export function squareName(grid: Grid, square: number): string {
  return columnName(xOf(grid, square)) + rowName(yOf(grid, square));
}
