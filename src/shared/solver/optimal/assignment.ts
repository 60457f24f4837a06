/** The cost of a goal that a box cannot reach. No real total comes near it. */
export const OUT_OF_REACH = 2 ** 26;

const NONE = -1;

/**
 * The cheapest way to give every box its own goal, by the Hungarian method. It starts from its last answer, and
 * so takes O(n²) for each box that has moved since.
 */
export class Assignment {
  readonly #count: number;
  /** By `square * count + goal`. */
  readonly #costs: Int32Array;
  /** By goal: the square of its box, and the dual values of that box and of the goal. */
  readonly #boxOf: Int32Array;
  readonly #boxValue: Float64Array;
  readonly #goalValue: Float64Array;
  readonly #slack: Float64Array;
  readonly #cameFrom: Int32Array;
  readonly #isInTree: Uint8Array;
  /** By square: 1 for a box that has no goal yet. */
  readonly #isWaiting: Uint8Array;

  constructor(costs: Int32Array, count: number) {
    this.#count = count;
    this.#costs = costs;
    // One more than the goals: the last holds the box that is being placed.
    this.#boxOf = new Int32Array(count + 1).fill(NONE);
    this.#boxValue = new Float64Array(count + 1);
    this.#goalValue = new Float64Array(count + 1);
    this.#slack = new Float64Array(count);
    this.#cameFrom = new Int32Array(count);
    this.#isInTree = new Uint8Array(count + 1);
    this.#isWaiting = new Uint8Array(costs.length / count);
  }

  totalFor(boxes: Int32Array): number {
    const count = this.#count;
    const boxOf = this.#boxOf;
    const isWaiting = this.#isWaiting;
    for (let box = 0; box < count; box++) isWaiting[boxes[box]] = 1;
    for (let goal = 0; goal < count; goal++) {
      const square = boxOf[goal];
      if (square !== NONE && isWaiting[square]) isWaiting[square] = 0;
      else boxOf[goal] = NONE;
    }
    for (let box = 0; box < count; box++) {
      const square = boxes[box];
      if (isWaiting[square]) this.#place(square);
      isWaiting[square] = 0;
    }
    let total = 0;
    for (let goal = 0; goal < count; goal++) total += this.#costs[boxOf[goal] * count + goal];
    return total;
  }

  /** Finds the cheapest chain of swaps that ends at a free goal, and makes them. */
  #place(square: number): void {
    const count = this.#count;
    const boxOf = this.#boxOf;
    const boxValue = this.#boxValue;
    for (let goal = 0; goal < count; goal++) {
      this.#slack[goal] = Number.POSITIVE_INFINITY;
      this.#isInTree[goal] = 0;
    }
    boxOf[count] = square;
    boxValue[count] = 0;
    let goal = count;
    while (boxOf[goal] !== NONE) goal = this.#growTree(goal);
    while (goal !== count) {
      const before = this.#cameFrom[goal];
      boxOf[goal] = boxOf[before];
      boxValue[goal] = boxValue[before];
      goal = before;
    }
  }

  /** Adds a goal to the tree, and returns the nearest one outside it. */
  #growTree(added: number): number {
    const count = this.#count;
    const slack = this.#slack;
    const isInTree = this.#isInTree;
    const boxValue = this.#boxValue;
    const goalValue = this.#goalValue;
    const row = this.#boxOf[added] * count;
    isInTree[added] = 1;
    let nearest = 0;
    let least = Number.POSITIVE_INFINITY;
    for (let goal = 0; goal < count; goal++) {
      if (isInTree[goal]) continue;
      const reduced = this.#costs[row + goal] - boxValue[added] - goalValue[goal];
      if (reduced < slack[goal]) {
        slack[goal] = reduced;
        this.#cameFrom[goal] = added;
      }
      if (slack[goal] < least) {
        least = slack[goal];
        nearest = goal;
      }
    }
    for (let goal = 0; goal <= count; goal++) {
      if (isInTree[goal]) {
        boxValue[goal] += least;
        goalValue[goal] -= least;
      } else slack[goal] -= least;
    }
    return nearest;
  }
}
