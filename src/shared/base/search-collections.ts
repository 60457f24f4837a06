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

/**
 * Positions of a few boxes, numbered as they are added. A position is a row: the player's square, then the
 * boxes' squares in descending order, with 0 for a box that is gone. Whole rows are compared, so that a hash
 * collision can never pass for a proof.
 */
export class PositionTable {
  size = 0;
  #width = 0;
  readonly #capacity: number;
  readonly #rows: Int32Array;
  /** Open addressing; one more than a position's number, or 0. */
  readonly #slots: Int32Array;
  readonly #slotOf: Int32Array;

  /** `capacity` must be a power of two. */
  constructor(capacity: number, maxBoxes: number) {
    this.#capacity = capacity;
    this.#rows = new Int32Array(capacity * (maxBoxes + 1));
    this.#slots = new Int32Array(capacity * 2);
    this.#slotOf = new Int32Array(capacity);
  }

  get room(): number {
    return this.#capacity - this.size;
  }

  reset(boxCount: number): void {
    for (let index = 0; index < this.size; index++) this.#slots[this.#slotOf[index]] = 0;
    this.size = 0;
    this.#width = boxCount + 1;
  }

  read(index: number, row: Int32Array): void {
    for (let column = 0; column < this.#width; column++)
      row[column] = this.#rows[index * this.#width + column];
  }

  /** Returns false if the position was there already. There must be room. */
  add(row: Int32Array): boolean {
    const width = this.#width;
    const mask = this.#slots.length - 1;
    let hash = 0;
    for (let column = 0; column < width; column++) hash = Math.imul(hash ^ row[column], 0x9e3779b1);
    let slot = (hash >>> 15) & mask;
    for (; this.#slots[slot]; slot = (slot + 1) & mask) {
      if (this.#holds(this.#slots[slot] - 1, row)) return false;
    }
    for (let column = 0; column < width; column++) this.#rows[this.size * width + column] = row[column];
    this.#slotOf[this.size] = slot;
    this.#slots[slot] = ++this.size;
    return true;
  }

  #holds(index: number, row: Int32Array): boolean {
    for (let column = 0; column < this.#width; column++) {
      if (this.#rows[index * this.#width + column] !== row[column]) return false;
    }
    return true;
  }
}
