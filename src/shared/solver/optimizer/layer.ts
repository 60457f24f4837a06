import { Queue } from '../../base/search-collections';
import { grow, type Meter } from '../budget';

/** The fields of a candidate. Its strays follow the header, each as a role and a cell. */
export const COST = 0;
export const PLAYER = 1;
/** The box lines before the last one. */
export const TRAIL = 2;
/** The last box line: `cell * 4 + direction` where it began, and the cell where it ended, which is `NO_CELL` without one. */
export const FROM = 3;
export const TO = 4;
export const STRAYS = 5;
export const HEADER = 6;

export const lengthOf = (candidate: Int32Array): number => HEADER + 2 * candidate[STRAYS];

const OPEN = 2 ** 30;
/** Many candidates turn out to be repeats, so more are let in than are wanted. */
const SURPLUS = 2;
/** The share of the width that candidates with the same boxes astray may take, so that one false hope cannot fill it. */
const SHARE_OF_A_KIND = 0.25;

/**
 * The candidates that have come as far as one line of a script. Those with the same number of strays compete only
 * with each other, since the guess at their cost gets more hopeful with each stray. Those with none always get through.
 */
export class Layer {
  /** Whether the width has kept a candidate out. */
  isCramped = false;
  readonly #width: number;
  readonly #memory: Meter;
  readonly #queue = new Queue();
  #rows: Int32Array;
  #used = 0;
  /** These three are by the number of strays. */
  readonly #cutoffs: number[] = [];
  readonly #ranks: number[][] = [];
  readonly #taken: number[] = [];
  readonly #seen = new Set<number>();
  readonly #kinds = new Map<number, number>();

  constructor(width: number, mostStrays: number, memory: Meter) {
    this.#width = width;
    this.#memory = memory;
    this.#rows = grow(new Int32Array(0), 256, memory);
    for (let strays = 0; strays <= mostStrays; strays++) {
      this.#cutoffs.push(OPEN);
      this.#ranks.push([]);
      this.#taken.push(0);
    }
  }

  /** Returns whether it was let in. */
  add(candidate: Int32Array, rank: number): boolean {
    const strays = candidate[STRAYS];
    if (rank >= this.#cutoffs[strays]) return false;
    if (strays > 0 && this.#ranks[strays].push(rank) === 2 * SURPLUS * this.#width) this.#tighten(strays);
    const length = lengthOf(candidate);
    if (this.#used + length > this.#rows.length)
      this.#rows = grow(this.#rows, this.#used + length, this.#memory);
    this.#queue.add(this.#used, rank);
    for (let at = 0; at < length; at++) this.#rows[this.#used++] = candidate[at];
    return true;
  }

  /** Copies the most promising one that there is room for, if any is left. */
  take(candidate: Int32Array): boolean {
    const rows = this.#rows;
    while (this.#queue.size > 0) {
      const row = this.#queue.take();
      const strays = rows[row + STRAYS];
      if (this.#taken[strays] === this.#width) continue;
      for (let at = 0; at < HEADER + 2 * strays; at++) candidate[at] = rows[row + at];
      return true;
    }
    return false;
  }

  /** Whether a position, by its hash and that of the homes of its strays, is new and not one of too many alike. */
  isFresh(hash: number, kind: number): boolean {
    if (this.#seen.has(hash)) return false;
    this.#seen.add(hash);
    const hasRoom = kind === 0 || (this.#kinds.get(kind) ?? 0) < Math.max(2, this.#width * SHARE_OF_A_KIND);
    this.isCramped ||= !hasRoom;
    return hasRoom;
  }

  /** Counts a candidate against the width. */
  count(strays: number, kind: number): void {
    if (strays === 0) return;
    this.#kinds.set(kind, (this.#kinds.get(kind) ?? 0) + 1);
    if (++this.#taken[strays] < this.#width) return;
    this.#cutoffs[strays] = -OPEN;
    this.isCramped = true;
  }

  release(): void {
    this.#memory.release(this.#rows.byteLength);
  }

  #tighten(strays: number): void {
    const ranks = this.#ranks[strays];
    const sorted = new Int32Array(ranks).sort();
    ranks.length >>= 1;
    for (let index = 0; index < ranks.length; index++) ranks[index] = sorted[index];
    this.#cutoffs[strays] = sorted[ranks.length];
    this.isCramped = true;
  }
}
