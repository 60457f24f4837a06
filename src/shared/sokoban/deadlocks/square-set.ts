import { type Grid, neighbourOffsets } from '../grid';

/** A reusable set of squares that keeps their order, and so serves as the queue of a flood fill too. */
export class SquareSet {
  /** By square: 1 if it is in the set. */
  readonly marks: Uint8Array;
  size = 0;
  readonly #squares: Int32Array;
  readonly #offsets: Int32Array;

  constructor(grid: Grid) {
    this.marks = new Uint8Array(grid.size);
    this.#squares = new Int32Array(grid.size);
    this.#offsets = Int32Array.from(neighbourOffsets(grid));
  }

  at(index: number): number {
    return this.#squares[index] ?? 0;
  }

  neighbourOf(square: number, side: number): number {
    return square + (this.#offsets[side] ?? 0);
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
    this.add(start);
    const { marks } = this;
    const squares = this.#squares;
    const offsets = this.#offsets;
    let size = 1;
    let lowest = start;
    for (let index = 0; index < size; index++) {
      const square = squares[index] ?? 0;
      if (square < lowest) lowest = square;
      for (let side = 0; side < 4; side++) {
        const next = square + (offsets[side] ?? 0);
        if (marks[next] || !open[next] || closed[next]) continue;
        marks[next] = 1;
        squares[size++] = next;
      }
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
