/** A binary heap of numbers. The lowest cost comes out first and, among equals, the highest number. */
export class Queue {
  readonly #items: number[] = [];
  readonly #costs: number[] = [];
  size = 0;

  clear(): void {
    this.size = 0;
  }

  add(item: number, cost: number): void {
    let slot = this.size++;
    this.#put(slot, item, cost);
    while (slot > 0 && this.#precedes(slot, (slot - 1) >> 1)) {
      this.#swap(slot, (slot - 1) >> 1);
      slot = (slot - 1) >> 1;
    }
  }

  /** The queue must not be empty. */
  take(): number {
    this.#swap(0, --this.size);
    for (let slot = 0, child = 1; child < this.size; slot = child, child = 2 * slot + 1) {
      if (child + 1 < this.size && this.#precedes(child + 1, child)) child++;
      if (!this.#precedes(child, slot)) break;
      this.#swap(slot, child);
    }
    return this.#items[this.size];
  }

  #precedes(a: number, b: number): boolean {
    const difference = this.#costs[a] - this.#costs[b];
    return difference === 0 ? this.#items[a] > this.#items[b] : difference < 0;
  }

  #swap(a: number, b: number): void {
    const item = this.#items[a];
    const cost = this.#costs[a];
    this.#put(a, this.#items[b], this.#costs[b]);
    this.#put(b, item, cost);
  }

  #put(slot: number, item: number, cost: number): void {
    this.#items[slot] = item;
    this.#costs[slot] = cost;
  }
}

/** Stands for no position, node or box, where those are numbered from 0. */
export const NONE = -1;

interface Growth {
  /** The share of the slots that may be in use. */
  readonly maxLoad?: number;
  /** Called before the table doubles from so many bytes. It may throw, to refuse. */
  onGrow?(bytes: number): void;
}

/**
 * The hash table of every Sokoban search. It holds the numbers of positions, which each search stores in the form
 * that suits it. So a match is only a candidate: a search that proves anything must compare it in full.
 */
export class PositionTable {
  /** Open addressing, in pairs: a hash, and one more than a position's number. */
  #slots: Int32Array;
  readonly #firstSlots: Int32Array;
  readonly #maxLoad: number;
  readonly #onGrow: Growth['onGrow'];
  #count = 0;
  /** The slot of the last candidate. */
  #slot = 0;

  /** `capacity` must be a power of two. */
  constructor(capacity: number, { maxLoad = 0.5, onGrow }: Growth = {}) {
    this.#slots = this.#firstSlots = new Int32Array(capacity * 2);
    this.#maxLoad = maxLoad;
    this.#onGrow = onGrow;
  }

  clear(): void {
    this.#slots = this.#firstSlots.fill(0);
    this.#count = 0;
  }

  /** A position with this hash, or `NONE`. `next` gives the others. */
  first(hash: number): number {
    return this.#scan(hash, hash);
  }

  next(hash: number): number {
    return this.#scan(hash, this.#slot + 2);
  }

  add(hash: number, position: number): void {
    if (++this.#count * 2 > this.#slots.length * this.#maxLoad) this.#grow();
    this.#file(hash, position + 1);
  }

  #scan(hash: number, start: number): number {
    const slots = this.#slots;
    const mask = slots.length - 2;
    let slot = start & mask;
    while (slots[slot + 1] && slots[slot] !== hash) slot = (slot + 2) & mask;
    this.#slot = slot;
    return slots[slot + 1] - 1;
  }

  #file(hash: number, entry: number): void {
    const slots = this.#slots;
    const mask = slots.length - 2;
    let slot = hash & mask;
    while (slots[slot + 1]) slot = (slot + 2) & mask;
    slots[slot] = hash;
    slots[slot + 1] = entry;
  }

  #grow(): void {
    const old = this.#slots;
    this.#onGrow?.(old.byteLength);
    this.#slots = new Int32Array(old.length * 2);
    for (let slot = 0; slot < old.length; slot += 2) if (old[slot + 1]) this.#file(old[slot], old[slot + 1]);
  }
}
