import type { Memory } from '../memory';
import { NONE } from './transposition-table';

export const POSITION = 0;
export const PARENT = 1;
/** How often advice was ignored on the way here. */
export const WEIGHT = 2;
export const CELL = 3;
/** Its next entry in the agenda. */
export const NEXT_ENTRY = 4;
export const LAST_BOX = 5;
export const DESCENDANTS = 6;
/** 1 if it, or a node above it, was found lost after it had been added. */
export const IS_CUT = 7;
const WIDTH = 8;

/** The nodes of one search, numbered as they are added. */
export class Tree {
  count = 0;
  readonly #memory: Memory;
  #rows = new Int32Array(0);
  /** In pairs: a node's own score, and the best on the way to it. */
  #scores = new Float64Array(0);
  /** By position: one more than the number of its node, or 0. */
  #nodes = new Int32Array(0);

  constructor(memory: Memory) {
    this.#memory = memory;
  }

  get(node: number, column: number): number {
    return this.#rows[node * WIDTH + column] ?? 0;
  }

  set(node: number, column: number, value: number): void {
    this.#rows[node * WIDTH + column] = value;
  }

  scoreOf(node: number): number {
    return this.#scores[node * 2] ?? 0;
  }

  bestScoreTo(node: number): number {
    return node === NONE ? 0 : (this.#scores[node * 2 + 1] ?? 0);
  }

  has(position: number): boolean {
    return position < this.#nodes.length && this.#nodes[position] !== 0;
  }

  add(position: number, parent: number, score: number): number {
    const node = this.count;
    this.#rows = this.#memory.fit(this.#rows, (node + 1) * WIDTH);
    this.#scores = this.#memory.fit(this.#scores, (node + 1) * 2);
    this.#nodes = this.#memory.fit(this.#nodes, position + 1);
    this.#nodes[position] = ++this.count;
    this.set(node, POSITION, position);
    this.set(node, PARENT, parent);
    this.#scores[node * 2] = score;
    this.#scores[node * 2 + 1] = Math.max(score, this.bestScoreTo(parent));
    return node;
  }

  /** Marks a node and all that are below it. */
  cut(top: number): void {
    this.set(top, IS_CUT, 1);
    for (let node = top + 1; node < this.count; node++) {
      const parent = this.get(node, PARENT);
      if (parent !== NONE && this.get(parent, IS_CUT)) this.set(node, IS_CUT, 1);
    }
  }

  /** The node with the highest score of those that are not cut, or `NONE`. */
  findBest(): number {
    let best = NONE;
    for (let node = 0; node < this.count; node++) {
      if (!this.get(node, IS_CUT) && (best === NONE || this.scoreOf(node) > this.scoreOf(best))) best = node;
    }
    return best;
  }
}
