import { type Grid, neighbourOffsets } from '../grid';

/** A reusable set of squares that keeps their order, and so serves as the queue of a flood fill too. */
export class SquareSet {
  /** By square: 1 if it is in the set. */
  readonly marks: Uint8Array;
  size = 0;
  readonly #squares: Int32Array;
  readonly #seeds: Int32Array;
  readonly #offsets: Int32Array;

  constructor(grid: Grid) {
    this.marks = new Uint8Array(grid.size);
    this.#squares = new Int32Array(grid.size);
    this.#seeds = new Int32Array(grid.size * 2);
    this.#offsets = Int32Array.from(neighbourOffsets(grid));
  }

  at(index: number): number {
    return this.#squares[index];
  }

  neighbourOf(square: number, side: number): number {
    return square + this.#offsets[side];
  }

  add(square: number): void {
    if (this.marks[square]) return;
    this.marks[square] = 1;
    this.#squares[this.size++] = square;
  }

  clear(): void {
    if (this.size * 16 > this.marks.length) this.marks.fill(0);
    else for (let index = 0; index < this.size; index++) this.marks[this.at(index)] = 0;
    this.size = 0;
  }

  /** Becomes the squares joined to `start` that are in `open` and not in `closed`. Returns the lowest. */
  flood(start: number, open: Uint8Array, closed: Uint8Array): number {
    this.clear();
    const { marks } = this;
    const squares = this.#squares;
    const stride = this.#offsets[3];
    const seeds = this.#seeds;
    let size = 0;
    let lowest = start;
    seeds[0] = start;
    // A run of a row at a time: searches spend half their time here.
    for (let pending = 1; pending > 0; ) {
      let square = seeds[--pending];
      if (marks[square]) continue;
      while (open[square - 1] && !closed[square - 1]) square--;
      if (square < lowest) lowest = square;
      let wasFreeAbove = 0;
      let wasFreeBelow = 0;
      do {
        marks[square] = 1;
        squares[size++] = square;
        const above = square - stride;
        const below = square + stride;
        const isFreeAbove = open[above] & ~(closed[above] | marks[above]);
        const isFreeBelow = open[below] & ~(closed[below] | marks[below]);
        if (isFreeAbove > wasFreeAbove) seeds[pending++] = above;
        if (isFreeBelow > wasFreeBelow) seeds[pending++] = below;
        wasFreeAbove = isFreeAbove;
        wasFreeBelow = isFreeBelow;
        square++;
      } while (open[square] && !closed[square]);
    }
    this.size = size;
    return lowest;
  }

  /** The squares of the set that are 1 in `wanted`, in the order in which they were added. */
  select(wanted: Uint8Array): number[] {
    const squares: number[] = [];
    for (let index = 0; index < this.size; index++) if (wanted[this.at(index)]) squares.push(this.at(index));
    return squares;
  }
}
