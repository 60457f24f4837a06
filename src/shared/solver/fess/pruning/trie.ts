import type { SquareSet } from '../../../sokoban/deadlocks/square-set';
import type { Memory } from '../../memory';

const SQUARE = 0;
const FIRST_CHILD = 1;
const SIBLING = 2;
/** One more than where the bit set of the player's squares starts, if a pattern ends at this node. */
const REGION = 3;
const WIDTH = 4;

/** Groups of boxes that were proved lost, each with the squares that the player may be on, in a trie. */
export class Patterns {
  readonly #memory: Memory;
  readonly #regionWords: number;
  /** By square: the node of the patterns that start there, or 0. */
  readonly #roots: Int32Array;
  #nodes = new Int32Array(WIDTH);
  #nodesEnd = WIDTH;
  #regions = new Int32Array(0);
  #regionsEnd = 0;

  constructor(size: number, memory: Memory) {
    this.#memory = memory;
    this.#regionWords = (size + 31) >> 5;
    this.#roots = new Int32Array(size);
  }

  add(squares: readonly number[], reach: SquareSet): void {
    const [first = 0, ...others] = squares.toSorted((a, b) => a - b);
    let node = this.#roots[first] || this.#addNode(first, 0);
    this.#roots[first] = node;
    for (const square of others) node = this.#childOf(node, square);
    if (!this.#nodes[node + REGION]) {
      this.#nodes[node + REGION] = this.#regionsEnd + 1;
      this.#regionsEnd += this.#regionWords;
      this.#regions = this.#memory.fit(this.#regions, this.#regionsEnd);
    }
    const start = (this.#nodes[node + REGION] ?? 0) - 1;
    for (let index = 0; index < reach.size; index++) {
      const word = start + (reach.at(index) >> 5);
      this.#regions[word] = (this.#regions[word] ?? 0) | (1 << reach.at(index));
    }
  }

  /** Whether a position holds a pattern. Its boxes are given both ways: `squares` from `start` on, and `boxes`. */
  matches(squares: Int32Array, start: number, end: number, boxes: Uint8Array, player: number): boolean {
    for (let index = start; index < end; index++) {
      const square = squares[index] ?? 0;
      const node = square > 0 ? (this.#roots[square] ?? 0) : 0;
      if (node && this.#matchesBelow(node, boxes, player)) return true;
    }
    return false;
  }

  #matchesBelow(node: number, boxes: Uint8Array, player: number): boolean {
    const nodes = this.#nodes;
    const region = nodes[node + REGION] ?? 0;
    if (region && (this.#regions[region - 1 + (player >> 5)] ?? 0) & (1 << player)) return true;
    for (let child = nodes[node + FIRST_CHILD] ?? 0; child; child = nodes[child + SIBLING] ?? 0) {
      if (boxes[nodes[child + SQUARE] ?? 0] && this.#matchesBelow(child, boxes, player)) return true;
    }
    return false;
  }

  #childOf(node: number, square: number): number {
    const first = this.#nodes[node + FIRST_CHILD] ?? 0;
    for (let child = first; child; child = this.#nodes[child + SIBLING] ?? 0) {
      if (this.#nodes[child + SQUARE] === square) return child;
    }
    const child = this.#addNode(square, first);
    this.#nodes[node + FIRST_CHILD] = child;
    return child;
  }

  #addNode(square: number, sibling: number): number {
    const node = this.#nodesEnd;
    this.#nodesEnd += WIDTH;
    this.#nodes = this.#memory.fit(this.#nodes, this.#nodesEnd);
    this.#nodes[node + SQUARE] = square;
    this.#nodes[node + SIBLING] = sibling;
    return node;
  }
}
