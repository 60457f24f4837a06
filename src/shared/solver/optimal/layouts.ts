import { NONE, PositionTable } from '../../base/search-collections';
import type { Terrain } from '../../sokoban/deadlocks/dead-squares';
import { neighbourOffsets } from '../../sokoban/grid';
import { grow, type Meter } from '../budget';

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
    this.keys = this.squares.map(hashKey);
    this.next = new Int32Array(squares.length * 4);
    const offsets = neighbourOffsets(level);
    for (const [cell, square] of squares.entries()) this.#numbers.set(square, cell);
    for (let side = 0; side < this.next.length; side++)
      this.next[side] = this.cellAt(squares[side >> 2] + offsets[side & 3]);
  }

  cellAt(square: number): number {
    return this.#numbers.get(square) ?? NO_CELL;
  }

  /** The cells whose squares are 1 in `marks`. */
  select(marks: Uint8Array): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.squares.length; cell++) if (marks[this.squares[cell]]) cells.push(cell);
    return cells;
  }

  hashOf(boxes: readonly number[]): number {
    return boxes.reduce((hash, cell) => hash ^ this.keys[cell], 0);
  }
}

/** 32 bits that look random. */
function hashKey(value: number): number {
  let bits = Math.imul(value + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** What a layout holds for each cell, in two bits: how far the search has got with the player there. */
export const UNSEEN = 0;
export const QUEUED = 1;
export const SETTLED = 2;
export const BOX = 3;

const HASH = 0;
const ESTIMATE = 1;
const HEADER = 2;
const LOW_BITS = 0x55555555;

/**
 * The box configurations that a search has met, each known by the offset of its row. A new one is first a
 * *draft*, past the last row. Whole rows are compared, so that a hash collision cannot pass for a proof.
 */
export class Layouts {
  count = 0;
  readonly #cells: Cells;
  readonly #meter: Meter;
  readonly #width: number;
  #rows: Int32Array = new Int32Array(0);
  readonly #table: PositionTable;
  /** No layout is 0. */
  #draft = 1;

  constructor(cells: Cells, meter: Meter) {
    this.#cells = cells;
    this.#meter = meter;
    const onGrow = (bytes: number): void => {
      meter.claim(bytes * 2);
      meter.release(bytes);
    };
    this.#table = new PositionTable(256, { maxLoad: 2 / 3, onGrow });
    this.#width = HEADER + Math.ceil(cells.squares.length / 16);
    this.#rows = grow(this.#rows, 1 + 4 * this.#width, meter);
  }

  stateOf(layout: number, cell: number): number {
    return (this.#rows[layout + HEADER + (cell >> 4)] >> (cell << 1)) & 3;
  }

  /** Changes a cell's state by the exclusive or with `bits`. */
  flip(layout: number, cell: number, bits: number): void {
    const word = layout + HEADER + (cell >> 4);
    this.#rows[word] ^= bits << (cell << 1);
  }

  estimateOf(layout: number): number {
    return this.#rows[layout + ESTIMATE];
  }

  hashAfter(layout: number, from: number, to: number): number {
    const { keys } = this.#cells;
    return this.#rows[layout + HASH] ^ keys[from] ^ keys[to];
  }

  draft(boxes: readonly number[]): void {
    this.#rows.fill(0, this.#draft, this.#draft + this.#width);
    this.#rows[this.#draft + HASH] = this.#cells.hashOf(boxes);
    for (const cell of boxes) this.flip(this.#draft, cell, BOX);
  }

  draftPush(layout: number, from: number, to: number): void {
    const rows = this.#rows;
    const draft = this.#draft;
    for (let word = HEADER; word < this.#width; word++) rows[draft + word] = boxesIn(rows[layout + word]);
    rows[draft + HASH] = this.hashAfter(layout, from, to);
    this.flip(draft, from, BOX);
    this.flip(draft, to, BOX);
  }

  /** Fills `squares` with those of the draft's boxes. */
  listDraft(squares: Int32Array): void {
    let count = 0;
    for (let word = HEADER; word < this.#width; word++) {
      for (let bits = this.#rows[this.#draft + word] & LOW_BITS; bits; bits &= bits - 1) {
        const cell = (word - HEADER) * 16 + ((31 - Math.clz32(bits & -bits)) >> 1);
        squares[count++] = this.#cells.squares[cell];
      }
    }
  }

  /** The layout that equals the draft, or 0. */
  findDraft(): number {
    const hash = this.#rows[this.#draft + HASH];
    for (let layout = this.#table.first(hash); layout !== NONE; layout = this.#table.next(hash)) {
      if (this.#equalsDraft(layout)) return layout;
    }
    return 0;
  }

  /** Makes the draft a layout. One that is not listed will never be found again. */
  keepDraft(estimate: number, isListed = true): number {
    const layout = this.#draft;
    this.#rows[layout + ESTIMATE] = estimate;
    this.#draft += this.#width;
    const needed = this.#draft + this.#width;
    if (needed > this.#rows.length) this.#rows = grow(this.#rows, needed, this.#meter);
    this.count++;
    if (isListed) this.#table.add(this.#rows[layout + HASH], layout);
    return layout;
  }

  #equalsDraft(layout: number): boolean {
    const rows = this.#rows;
    for (let word = HEADER; word < this.#width; word++) {
      if (boxesIn(rows[layout + word]) !== rows[this.#draft + word]) return false;
    }
    return true;
  }
}

function boxesIn(word: number): number {
  const low = word & (word >>> 1) & LOW_BITS;
  return low | (low << 1);
}
