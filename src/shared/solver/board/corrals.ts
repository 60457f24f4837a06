import type { Board } from './board';

/** The regions of free floor that the player cannot walk to, numbered from 1. */
export class Corrals {
  count = 0;
  /** By square: the number of its corral, or 0. */
  readonly numbers: Int32Array;
  /** The squares of corral `n` are those from `ends[n - 1]` up to `ends[n]`. */
  readonly squares: Int32Array;
  readonly ends: Int32Array;
  readonly #board: Board;

  constructor(board: Board) {
    this.#board = board;
    this.numbers = new Int32Array(board.level.size);
    this.squares = new Int32Array(board.floorSquares.length);
    this.ends = new Int32Array(board.floorSquares.length + 1);
  }

  survey(): void {
    const { floorSquares, free, reach, offsets, boxCount } = this.#board;
    const { numbers, squares } = this;
    for (let index = (this.ends[this.count] ?? 0) - 1; index >= 0; index--) numbers[squares[index] ?? 0] = 0;
    const total = floorSquares.length - boxCount - reach.size;
    let count = 0;
    for (let scanned = 0, size = 0; size < total; scanned++) {
      const seed = floorSquares[scanned] ?? 0;
      if (reach.marks[seed] || !free[seed] || numbers[seed]) continue;
      numbers[seed] = ++count;
      squares[size] = seed;
      for (let index = size++; index < size; index++) {
        for (let side = 0; side < 4; side++) {
          const next = (squares[index] ?? 0) + (offsets[side] ?? 0);
          if (!free[next] || numbers[next]) continue;
          numbers[next] = count;
          squares[size++] = next;
        }
      }
      this.ends[count] = size;
    }
    this.count = count;
  }
}
