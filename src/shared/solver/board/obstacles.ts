import { ARC_SIDES, BARRIER_COUNTS, BARRIER_PLACES, type Board, FREE_SIDES, ringOffsets } from './board';

/**
 * Walls and boxes that touch, even by a corner, form a *clump*. A box that touches one clump in two places
 * closes a loop, and so cuts the floor in two. That tells where the player can walk round a box, wherever it is
 * put, without a flood fill.
 */
export class Obstacles {
  /** Of the last `inspect`: by how many the box would raise the number of regions. */
  cuts = 0;
  /** Of the last `inspect`: how many ways round a wall the box would block. */
  blocks = 0;
  readonly #board: Board;
  readonly #ringOffsets: Int32Array;
  /** A union-find forest by square. A clump that has a wall has one for its root. */
  readonly #parents: Int32Array;
  /** One square of each clump that the walls make alone. */
  readonly #islands: number[] = [];
  readonly #clumps = new Int32Array(4);
  #joinedIslands = 0;
  #isStale = true;

  constructor(board: Board) {
    const { level } = board;
    this.#board = board;
    this.#ringOffsets = ringOffsets(level);
    this.#parents = new Int32Array(level.size).fill(-1);
    for (let square = 0; square < level.size; square++) {
      if (!level.floor[square] && this.#parents[square] === -1) this.#markIsland(square);
    }
  }

  /** To be called when the board has changed. */
  forget(): void {
    this.#isStale = true;
  }

  /** How many ways round a wall the boxes block. */
  countBlocks(): number {
    if (this.#isStale) this.#survey();
    return this.#joinedIslands;
  }

  /** Were a box put on the free `square`: a bit for each side that the player can walk to from `side`. */
  inspect(square: number, side: number): number {
    const ring = this.#board.rings[square];
    const count = BARRIER_COUNTS[ring];
    this.cuts = this.blocks = 0;
    return count < 2 ? FREE_SIDES[ring] : this.#inspectBarriers(square, side, ring * 4, count);
  }

  #inspectBarriers(square: number, side: number, row: number, count: number): number {
    if (this.#isStale) this.#survey();
    const clumps = this.#clumps;
    let linked = FREE_SIDES[row >> 2];
    let walled = 0;
    for (let last = 0; last < count; last++) {
      const clump = this.#rootOf(square + this.#ringOffsets[BARRIER_PLACES[row + last]]);
      clumps[last] = clump;
      let first = last - 1;
      let enclosed = 0;
      for (; first >= 0; first--) {
        enclosed |= ARC_SIDES[row + first];
        if (clumps[first] === clump) break;
      }
      if (first >= 0) {
        this.cuts++;
        linked &= enclosed & (1 << side) ? enclosed : ~enclosed;
      } else if (!this.#board.level.floor[clump]) walled++;
    }
    if (walled > 1) this.blocks = walled - 1;
    return linked;
  }

  #survey(): void {
    const { squares, rings, level } = this.#board;
    const { floor } = level;
    const parents = this.#parents;
    const islands = this.#islands;
    for (let index = 0; index < islands.length; index++) parents[islands[index]] = islands[index];
    for (let box = 0; box < squares.length; box++) {
      const square = squares[box];
      if (square > 0) parents[square] = square;
    }
    let joined = 0;
    for (let box = 0; box < squares.length; box++) {
      const square = squares[box];
      if (square <= 0) continue;
      let own = this.#rootOf(square);
      for (let places = rings[square]; places !== 0; places &= places - 1) {
        const other = this.#rootOf(square + this.#ringOffsets[31 - Math.clz32(places & -places)]);
        if (other === own) continue;
        if (floor[other]) parents[other] = own;
        else {
          if (!floor[own]) joined++;
          parents[own] = other;
          own = other;
        }
      }
    }
    this.#joinedIslands = joined;
    this.#isStale = false;
  }

  #rootOf(square: number): number {
    const parents = this.#parents;
    let root = parents[square];
    while (parents[root] !== root) root = parents[root];
    return root;
  }

  #markIsland(root: number): void {
    const { floor } = this.#board.level;
    this.#islands.push(root);
    this.#parents[root] = root;
    const pending = [root];
    for (let square = pending.pop(); square !== undefined; square = pending.pop()) {
      for (let place = 0; place < 8; place++) {
        const next = square + this.#ringOffsets[place];
        if (floor[next] !== 0 || this.#parents[next] !== -1) continue;
        this.#parents[next] = root;
        pending.push(next);
      }
    }
  }
}
