import { PositionTable, Queue } from '../../../base/search-collections';
import { FreezeCheck } from '../../../sokoban/deadlocks/freeze';
import { SquareSet } from '../../../sokoban/deadlocks/square-set';
import type { SearchDirection } from '../../board/distances';
import type { Effort, Memory } from '../../budget';

const SQUARE = 0;
const FIRST_CHILD = 1;
const SIBLING = 2;
/** One more than where the bit set of the player's squares starts, if a pattern ends at this node. */
const REGION = 3;
const WIDTH = 4;

/** Groups of boxes that were proved lost, each with the squares that the player may be on, in a trie. */
export class DeadlockPatterns {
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
    const [first, ...others] = squares.toSorted((a, b) => a - b);
    let node = this.#roots[first] || this.#addNode(first, 0);
    this.#roots[first] = node;
    for (const square of others) node = this.#childOf(node, square);
    if (!this.#nodes[node + REGION]) {
      this.#nodes[node + REGION] = this.#regionsEnd + 1;
      this.#regionsEnd += this.#regionWords;
      this.#regions = this.#memory.fit(this.#regions, this.#regionsEnd);
    }
    const start = this.#nodes[node + REGION] - 1;
    for (let index = 0; index < reach.size; index++) {
      const word = start + (reach.at(index) >> 5);
      this.#regions[word] |= 1 << reach.at(index);
    }
  }

  /** Whether a position holds a pattern. Its boxes are given both ways: `squares` from `start` on, and `boxes`. */
  matches(squares: Int32Array, start: number, end: number, boxes: Uint8Array, player: number): boolean {
    for (let index = start; index < end; index++) {
      const square = squares[index];
      const node = square > 0 ? this.#roots[square] : 0;
      if (node && this.#matchesBelow(node, boxes, player)) return true;
    }
    return false;
  }

  #matchesBelow(node: number, boxes: Uint8Array, player: number): boolean {
    const nodes = this.#nodes;
    const region = nodes[node + REGION];
    if (region && this.#regions[region - 1 + (player >> 5)] & (1 << player)) return true;
    for (let child = nodes[node + FIRST_CHILD]; child; child = nodes[child + SIBLING]) {
      if (boxes[nodes[child + SQUARE]] && this.#matchesBelow(child, boxes, player)) return true;
    }
    return false;
  }

  #childOf(node: number, square: number): number {
    const first = this.#nodes[node + FIRST_CHILD];
    for (let child = first; child; child = this.#nodes[child + SIBLING]) {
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

export const MAX_GROUP = 24;
const CAPACITY = 2048;
const ACROSS = 0b0101;
const ALONG = 0b1010;

/** Some of the boxes of a position. */
export interface Group {
  readonly squares: readonly number[];
  readonly player: number;
  /** By square: a box that is moved to a 0 has escaped. */
  readonly area: Uint8Array;
  /** An empty goal that is shut in. If one is given, the group is lost unless it can be opened. */
  readonly emptyGoal?: number;
}

/**
 * Proves a group of boxes lost by trying all that can be done with them. A box that escapes, or gets room to move
 * both ways, is taken off the board. That keeps the search small, and it never makes a position harder.
 */
export class PatternSearch {
  /** How many positions the last proof, or failure, took. */
  tried = 0;
  readonly #direction: SearchDirection;
  readonly #patterns: DeadlockPatterns;
  readonly #effort: Effort;
  readonly #freeze: FreezeCheck;
  readonly #reach: SquareSet;
  readonly #boxes: Uint8Array;
  readonly #table = new PositionTable(CAPACITY, MAX_GROUP);
  readonly #queue = new Queue();
  /** A position as `PositionTable` has it, and for each of its boxes the sides that it can be moved from. */
  readonly #row = new Int32Array(MAX_GROUP + 1);
  readonly #sides = new Uint8Array(MAX_GROUP + 1);
  readonly #child = new Int32Array(MAX_GROUP + 1);
  #count = 0;

  constructor(direction: SearchDirection, patterns: DeadlockPatterns, effort: Effort) {
    const { level } = direction.terrain;
    this.#direction = direction;
    this.#patterns = patterns;
    this.#effort = effort;
    this.#freeze = new FreezeCheck(direction.terrain);
    this.#reach = new SquareSet(level);
    this.#boxes = new Uint8Array(level.size);
  }

  /** Gives up after `limit` positions. */
  provesLost(group: Group, limit: number): boolean {
    const width = group.squares.length;
    if (width > MAX_GROUP) return false;
    const row = this.#row.fill(0);
    this.#count = 0;
    row[0] = group.player;
    for (const square of group.squares) settle(row, ++this.#count, this.#count, square);
    this.#table.reset(width);
    this.#table.add(row);
    this.#queue.clear();
    this.#queue.add(0, 0);
    for (this.tried = 0; this.#queue.size > 0; this.tried++) {
      if (this.tried >= limit || this.#table.room <= 4 * width + 1) return false;
      this.#table.read(this.#queue.take(), row);
      for (this.#count = 0; this.#count < width && row[this.#count + 1]; )
        this.#boxes[row[++this.#count]] = 1;
      const isSaved = this.#expand(group);
      for (let column = 1; column <= this.#count; column++) this.#boxes[row[column]] = 0;
      if (isSaved) return false;
    }
    return true;
  }

  /** Proves what it can and, if that is a loss, learns the fewest boxes that the proof needs. */
  learns(group: Group, limit: number): boolean {
    if (!this.provesLost(group, limit)) return false;
    let { squares } = group;
    for (const spare of group.squares.toReversed()) {
      const others = squares.filter((square) => square !== spare);
      if (this.provesLost({ ...group, squares: others }, limit)) squares = others;
    }
    for (const square of squares) this.#boxes[square] = 1;
    this.#reach.flood(group.player, this.#direction.terrain.level.floor, this.#boxes);
    for (const square of squares) this.#boxes[square] = 0;
    this.#patterns.add(squares, this.#reach);
    return true;
  }

  /** Queues the positions that follow the one in `#row`, unless that one is as good as solved. */
  #expand({ area, emptyGoal }: Group): boolean {
    const row = this.#row;
    const reach = this.#reach;
    const player = row[0];
    const countBefore = this.#count;
    if (this.#patterns.matches(row, 1, countBefore + 1, this.#boxes, player)) return false;
    let lowest = reach.flood(player, this.#direction.terrain.level.floor, this.#boxes);
    for (
      let column = 1, unchanged = 0;
      unchanged < this.#count;
      column = column >= this.#count ? 1 : column + 1
    ) {
      if (!this.#isFree(column, area)) unchanged++;
      else {
        lowest = Math.min(lowest, this.#remove(column--));
        unchanged = 0;
      }
    }
    this.#effort.spend(reach.size + 24 * countBefore);
    if (
      emptyGoal === undefined
        ? this.#distanceLeft(row) === 0
        : reach.marks[emptyGoal] || this.#boxes[emptyGoal]
    )
      return true;
    row[0] = lowest;
    if ((lowest !== player || this.#count < countBefore) && !this.#table.add(row)) return false;
    for (let column = 1; column <= this.#count; column++) {
      for (let side = 0; side < 4; side++) if (this.#sides[column] & (1 << side)) this.#enqueue(column, side);
    }
    return false;
  }

  /** Also notes the sides that the box can be moved from. */
  #isFree(column: number, area: Uint8Array): boolean {
    const { pulls, terrain } = this.#direction;
    const reach = this.#reach;
    const from = this.#row[column];
    let sides = 0;
    for (let side = 0; side < 4; side++) {
      const player = reach.neighbourOf(from, side);
      if (!reach.marks[player]) continue;
      const to = pulls ? player : 2 * from - player;
      const entered = pulls ? 2 * player - from : to;
      if (!terrain.level.floor[entered] || this.#boxes[entered] || terrain.deadSquares[to]) continue;
      if (!pulls && this.#freezes(from, to)) continue;
      if (!area[to]) return true;
      sides |= 1 << side;
    }
    this.#sides[column] = sides;
    return (sides & ACROSS) !== 0 && (sides & ALONG) !== 0;
  }

  #freezes(from: number, to: number): boolean {
    const boxes = this.#boxes;
    boxes[from] = 0;
    boxes[to] = 1;
    const isLost = this.#freeze.isLostAfterPush(boxes, to);
    boxes[to] = 0;
    boxes[from] = 1;
    return isLost;
  }

  /** Takes a box off, and returns the lowest of the squares that this lets the player walk to. */
  #remove(column: number): number {
    const { floor } = this.#direction.terrain.level;
    const row = this.#row;
    const reach = this.#reach;
    let lowest = row[column];
    this.#boxes[lowest] = 0;
    settle(row, this.#count--, column, 0);
    reach.add(lowest);
    for (let index = reach.size - 1; index < reach.size; index++) {
      const square = reach.at(index);
      if (square < lowest) lowest = square;
      for (let side = 0; side < 4; side++) {
        const next = reach.neighbourOf(square, side);
        if (floor[next] && !this.#boxes[next]) reach.add(next);
      }
    }
    return lowest;
  }

  #enqueue(column: number, side: number): void {
    const child = this.#child;
    const from = this.#row[column];
    const offset = this.#reach.neighbourOf(0, side);
    const to = this.#direction.pulls ? from + offset : from - offset;
    child.set(this.#row);
    child[0] = to + offset;
    settle(child, this.#count, column, to);
    if (this.#table.add(child))
      this.#queue.add(this.#table.size - 1, this.#count * 1024 + this.#distanceLeft(child));
  }

  #distanceLeft(row: Int32Array): number {
    const { goalDistances } = this.#direction.terrain;
    let sum = 0;
    for (let column = 1; column <= this.#count; column++) sum += goalDistances[row[column]];
    return sum;
  }
}

/** Replaces the box in `column` with one on `square`, keeping the first `count` in descending order. */
function settle(row: Int32Array, count: number, column: number, square: number): void {
  let place = column;
  for (; place > 1 && row[place - 1] < square; place--) row[place] = row[place - 1];
  for (; place < count && row[place + 1] > square; place++) row[place] = row[place + 1];
  row[place] = square;
}
