import { type Grid, xOf, yOf } from './grid';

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
