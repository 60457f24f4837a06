import { NONE } from '../../base/search-collections';

const UNSEEN = 2 ** 30;
const LOWEST_PRICE = -(2 ** 26);

/**
 * The cheapest way to give each box a target of its own (the Hungarian method). It is repaired as boxes move,
 * and tells what any move of one box would make of the total.
 */
export class Assignment {
  /** How many costs have been looked at. The owner may reset it. */
  work = 0;
  readonly #size: number;
  /** By `square * size + target`. */
  readonly #costs: Uint16Array;
  readonly #squares: Int32Array;
  readonly #targetOf: Int32Array;
  readonly #boxOf: Int32Array;
  readonly #boxPrices: Int32Array;
  readonly #targetPrices: Int32Array;
  readonly #slack: Int32Array;
  readonly #cameFrom: Int32Array;
  /** Targets, those not yet settled first. */
  readonly #pending: Int32Array;
  /** By target: the cheapest total for the other boxes and targets, once a box is lifted. */
  readonly #rest: Int32Array;
  /** Room for `updateUnordered` to work in: by square, and by box. */
  readonly #isNew: Uint8Array;
  readonly #ordered: Int32Array;
  #total = 0;

  /** `distances` has a table by square for each target. */
  constructor(distances: readonly Uint16Array[], squareCount: number) {
    const size = distances.length;
    this.#size = size;
    this.#costs = new Uint16Array(squareCount * size);
    for (const [target, table] of distances.entries()) {
      for (let square = 0; square < squareCount; square++)
        this.#costs[square * size + target] = table[square];
    }
    this.#squares = new Int32Array(size);
    this.#targetOf = new Int32Array(size).fill(NONE);
    this.#boxOf = new Int32Array(size).fill(NONE);
    this.#boxPrices = new Int32Array(size);
    this.#targetPrices = new Int32Array(size);
    this.#slack = new Int32Array(size);
    this.#cameFrom = new Int32Array(size);
    this.#pending = Int32Array.from(distances.keys());
    this.#rest = new Int32Array(size);
    this.#isNew = new Uint8Array(squareCount);
    this.#ordered = new Int32Array(size);
  }

  /** Returns the total, which is `FAR` or more if there is no way. */
  update(squares: Int32Array): number {
    const size = this.#size;
    // Prices only ever fall, so now and then they start afresh.
    let isAfresh = false;
    for (let target = 0; target < size; target++) isAfresh ||= this.#targetPrices[target] < LOWEST_PRICE;
    if (isAfresh) this.#targetPrices.fill(0);
    for (let box = 0; box < size; box++) {
      if (squares[box] === this.#squares[box] && !isAfresh) continue;
      this.#squares[box] = squares[box];
      if (this.#targetOf[box] !== NONE) this.#boxOf[this.#targetOf[box]] = NONE;
      this.#targetOf[box] = NONE;
    }
    for (let box = 0; box < size; box++) if (this.#targetOf[box] === NONE) this.#assign(box);
    this.#total = 0;
    for (let box = 0; box < size; box++) this.#total += this.#cost(box, this.#targetOf[box]);
    return this.#total;
  }

  /** Like `update`, for boxes in any order: those that have not moved keep their targets. */
  updateUnordered(squares: Int32Array): number {
    const isNew = this.#isNew;
    const ordered = this.#ordered;
    for (let box = 0; box < squares.length; box++) isNew[squares[box]] = 1;
    for (let box = 0; box < ordered.length; box++) {
      const square = this.#squares[box];
      ordered[box] = isNew[square] ? square : NONE;
      isNew[square] = 0;
    }
    for (let box = 0, place = 0; box < squares.length; box++) {
      if (!isNew[squares[box]]) continue;
      while (ordered[place] !== NONE) place++;
      ordered[place] = squares[box];
      isNew[squares[box]] = 0;
    }
    return this.update(ordered);
  }

  /** Prepares `totalIfMovedTo` for this box. Its target is passed along a shortest chain of other boxes. */
  lift(lifted: number): void {
    const size = this.#size;
    const slack = this.#slack.fill(UNSEEN);
    const pending = this.#pending;
    const prices = this.#targetPrices;
    const base = this.#total - this.#boxPrices[lifted];
    slack[this.#targetOf[lifted]] = 0;
    let nearest = pending.indexOf(this.#targetOf[lifted]);
    for (let count = size; count > 0; ) {
      const target = this.#settle(nearest, --count);
      const distance = slack[target] - prices[target];
      this.#rest[target] = base + distance;
      let least = UNSEEN;
      for (let index = 0; index < count; index++) {
        const other = pending[index];
        const box = this.#boxOf[other];
        const via = Math.min(slack[other], distance + this.#cost(box, target) - this.#boxPrices[box]);
        slack[other] = via;
        if (via >= least) continue;
        least = via;
        nearest = index;
      }
    }
    this.work += (size * size) >> 1;
  }

  totalIfMovedTo(square: number): number {
    const size = this.#size;
    const costs = this.#costs;
    const rest = this.#rest;
    let least = UNSEEN;
    for (let target = 0, at = square * size; target < size; target++, at++) {
      const total = costs[at] + rest[target];
      if (total < least) least = total;
    }
    this.work += size >> 1;
    return least;
  }

  #cost(box: number, target: number): number {
    return this.#costs[this.#squares[box] * this.#size + target];
  }

  /** Moves a pending target to place `count`, just past those still pending. */
  #settle(index: number, count: number): number {
    const target = this.#pending[index];
    this.#pending[index] = this.#pending[count];
    this.#pending[count] = target;
    return target;
  }

  /** Dijkstra's search for the cheapest chain of exchanges that ends at a free target. */
  #assign(newcomer: number): void {
    const slack = this.#slack;
    const pending = this.#pending;
    const prices = this.#targetPrices;
    let count = this.#size;
    let target = NONE;
    let distance = 0;
    for (let box = newcomer; box !== NONE; box = this.#boxOf[target]) {
      const row = this.#squares[box] * this.#size;
      const start = box === newcomer ? 0 : distance - this.#boxPrices[box];
      let nearest = 0;
      distance = UNSEEN;
      for (let index = 0; index < count; index++) {
        const other = pending[index];
        const via = start + this.#costs[row + other] - prices[other];
        if (box === newcomer || via < slack[other]) {
          slack[other] = via;
          this.#cameFrom[other] = box;
        }
        if (slack[other] >= distance) continue;
        distance = slack[other];
        nearest = index;
      }
      this.work += count;
      target = this.#settle(nearest, --count);
    }
    for (let index = count; index < this.#size; index++) {
      const settled = pending[index];
      prices[settled] = prices[settled] + slack[settled] - distance;
    }
    while (target !== NONE) {
      const box = this.#cameFrom[target];
      const released = this.#targetOf[box];
      this.#targetOf[box] = target;
      this.#boxOf[target] = box;
      target = released;
    }
    for (let index = count; index < this.#size; index++) {
      const settled = pending[index];
      const box = this.#boxOf[settled];
      this.#boxPrices[box] = this.#cost(box, settled) - prices[settled];
    }
  }
}
