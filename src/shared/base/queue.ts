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
    return this.#items[this.size] ?? 0;
  }

  #precedes(a: number, b: number): boolean {
    const difference = (this.#costs[a] ?? 0) - (this.#costs[b] ?? 0);
    return difference === 0 ? (this.#items[a] ?? 0) > (this.#items[b] ?? 0) : difference < 0;
  }

  #swap(a: number, b: number): void {
    const item = this.#items[a] ?? 0;
    const cost = this.#costs[a] ?? 0;
    this.#put(a, this.#items[b] ?? 0, this.#costs[b] ?? 0);
    this.#put(b, item, cost);
  }

  #put(slot: number, item: number, cost: number): void {
    this.#items[slot] = item;
    this.#costs[slot] = cost;
  }
}
