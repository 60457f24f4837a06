import type { Terrain } from '../../sokoban/deadlocks/dead-squares';
import { neighbourOffsets } from '../../sokoban/grid';

export const NO_CELL = -1;

/** The part of the floor that a search uses, with its squares numbered from 0 as *cells*. */
export class Cells {
  readonly squares: Int32Array;
  /** By `cell * 4 + direction`: the neighbour, or `NO_CELL`. */
  readonly next: Int32Array;
  /** By cell: 1 if a box there can still reach a goal. */
  readonly live: Uint8Array;
  /** By cell: a layout's hash is the exclusive or of the keys of its boxes. */
  readonly keys: Int32Array;
  readonly #numbers = new Map<number, number>();

  constructor({ level, deadSquares }: Terrain, squares: readonly number[]) {
    this.squares = Int32Array.from(squares);
    this.live = Uint8Array.from(squares, (square) => (deadSquares[square] ? 0 : 1));
    this.keys = this.squares.map(scramble);
    this.next = new Int32Array(squares.length * 4);
    const offsets = neighbourOffsets(level);
    for (const [cell, square] of squares.entries()) this.#numbers.set(square, cell);
    for (let side = 0; side < this.next.length; side++)
      this.next[side] = this.cellAt((squares[side >> 2] ?? 0) + (offsets[side & 3] ?? 0));
  }

  cellAt(square: number): number {
    return this.#numbers.get(square) ?? NO_CELL;
  }

  /** The cells whose squares are 1 in `marks`. */
  select(marks: Uint8Array): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.squares.length; cell++)
      if (marks[this.squares[cell] ?? 0]) cells.push(cell);
    return cells;
  }

  hashOf(boxes: readonly number[]): number {
    return boxes.reduce((hash, cell) => hash ^ (this.keys[cell] ?? 0), 0);
  }
}

/** 32 bits that look random. */
export function scramble(value: number): number {
  let bits = Math.imul(value + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
