import type { Meter } from '../budget';
import { type Cells, NO_CELL } from '../optimal/cells';
import type { Task } from '../optimal/task';
import type { Stretch } from './stretch';

const ADDED_PER_TURN = 100_000;

/**
 * The layouts that differ from one of a stretch's by a few displaced boxes: the first on one of its `reach[0]`
 * nearest live cells, the second on one of its `reach[1]`, and so on. It is a Bloom filter of their hashes, since
 * a stranger that slips in does no harm.
 */
export class Vicinity {
  readonly #stretch: Stretch;
  readonly #reach: readonly number[];
  readonly #words: Int32Array;
  /** The cells of the boxes that may be displaced. */
  readonly #movable: number[];
  /** By cell: how the hash changes if its box goes to each of the nearest cells. */
  readonly #shifts: (Int32Array | undefined)[];
  #added = 0;

  constructor(stretch: Stretch, reach: readonly number[], memory: Meter) {
    const { start, pushes, cells } = stretch;
    this.#stretch = stretch;
    this.#reach = reach;
    this.#shifts = Array.from(cells.squares, () => undefined);
    // Pairs of all the boxes would be too many, and those that the stretch leaves alone seldom matter.
    const pushed = new Set(pushes.map(([from]) => from));
    this.#movable = start.boxes.filter((cell) => reach.length === 1 || pushed.has(cell));
    const perPush = reach.reduce(
      (product, near) => product * (1 + Math.min(near, cells.squares.length) * this.#movable.length),
      1,
    );
    const length =
      2 ** Math.ceil(Math.log2(((pushes.length + 1) * perPush) / Math.max(1, reach.length) ** 2 + 256));
    memory.claim(length * 4);
    this.#words = new Int32Array(length);
  }

  has(hash: number): boolean {
    const bits = bitsOf(hash);
    return ((this.#words[hash & (this.#words.length - 1)] ?? 0) & bits) === bits;
  }

  *fill(): Task {
    const { cells, start, pushes } = this.#stretch;
    const movable = this.#movable;
    let hash = cells.hashOf(start.boxes);
    yield* this.#addAround(hash);
    for (const [from, to] of pushes) {
      hash ^= (cells.keys[from] ?? 0) ^ (cells.keys[to] ?? 0);
      movable[movable.indexOf(from)] = to;
      yield* this.#addAround(hash);
    }
  }

  *#addAround(hash: number): Task {
    this.#add(hash);
    if (this.#reach.length === 0) return;
    for (let box = 0; box < this.#movable.length; box++) {
      this.#displace(hash, box, 0);
      if (this.#added < ADDED_PER_TURN) continue;
      this.#added = 0;
      yield;
    }
  }

  #displace(hash: number, box: number, depth: number): void {
    const movable = this.#movable;
    const cell = movable[box] ?? 0;
    const shifts = this.#shifts[cell] ?? this.#findShifts(cell);
    const count = Math.min(shifts.length, this.#reach[depth] ?? 0);
    const others = depth + 1 < this.#reach.length ? movable.length : 0;
    movable[box] = NO_CELL;
    for (let index = 0; index < count; index++) {
      const shifted = hash ^ (shifts[index] ?? 0);
      this.#add(shifted);
      for (let other = 0; other < others; other++) {
        if (movable[other] !== NO_CELL) this.#displace(shifted, other, depth + 1);
      }
    }
    movable[box] = cell;
  }

  #add(hash: number): void {
    const word = hash & (this.#words.length - 1);
    this.#words[word] = (this.#words[word] ?? 0) | bitsOf(hash);
    this.#added++;
  }

  #findShifts(cell: number): Int32Array {
    const { cells } = this.#stretch;
    const nearest = nearestLive(cells, cell, this.#reach[0] ?? 0);
    const shifts = Int32Array.from(nearest, (other) => (cells.keys[cell] ?? 0) ^ (cells.keys[other] ?? 0));
    this.#shifts[cell] = shifts;
    this.#added += shifts.length * 20;
    return shifts;
  }
}

function bitsOf(hash: number): number {
  const mixed = Math.imul(hash, 0x9e3779b1);
  return (1 << (mixed >>> 27)) | (1 << (mixed >>> 22)) | (1 << (mixed >>> 17)) | (1 << (mixed >>> 12));
}

function nearestLive({ next, live }: Cells, start: number, count: number): number[] {
  const reached = new Set([start]);
  const found: number[] = [];
  for (const cell of reached) {
    if (cell !== start && live[cell] && found.push(cell) >= count) break;
    for (const neighbour of next.subarray(cell * 4, cell * 4 + 4))
      if (neighbour !== NO_CELL) reached.add(neighbour);
  }
  return found;
}
