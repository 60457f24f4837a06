import { type Grid, neighbourOffsets } from '../grid';

/**
 * Between which sides of a lone box the player can walk, wherever that box stands. Two sides are linked when
 * their edges lie in one biconnected component of the floor, so one depth-first search answers for every square.
 *
 * Sides are numbered like `DIRECTIONS`, and `side ^ 2` is the opposite one. A *stance* is a box's square
 * together with the side that the player is on: `square * 4 + side`.
 */
export class Sides {
  readonly offsets: Int32Array;
  /** By stance: a bit for each side that the player can walk to, or 0 if the player cannot stand there. */
  readonly linked: Uint8Array;
  /** By square: a side that the player can walk to from where they were when `survey` was called. */
  readonly nearest: Uint8Array;
  readonly #order: Int32Array;
  readonly #rank: Int32Array;
  readonly #low: Int32Array;
  /** By square: the component of the edge by which the search came to it. */
  readonly #component: Int32Array;
  readonly #sidesTried: Uint8Array;

  constructor(grid: Grid) {
    this.offsets = Int32Array.from(neighbourOffsets(grid));
    this.linked = new Uint8Array(grid.size * 4);
    this.nearest = new Uint8Array(grid.size);
    this.#order = new Int32Array(grid.size);
    this.#rank = new Int32Array(grid.size);
    this.#low = new Int32Array(grid.size);
    this.#component = new Int32Array(grid.size);
    this.#sidesTried = new Uint8Array(grid.size);
  }

  /** Covers the squares that are 1 in `open` and joined to the player's. */
  survey(open: Uint8Array, player: number): this {
    const count = this.#search(open, player);
    for (let rank = 2; rank <= count; rank++) {
      const square = this.#order[rank];
      const parent = this.#parentOf(square);
      const isCutOff = this.#low[square] >= this.#rank[parent];
      this.#component[square] = isCutOff ? rank : this.#component[parent];
    }
    this.linked.fill(0);
    for (let rank = 1; rank <= count; rank++) this.#link(this.#order[rank]);
    return this;
  }

  /** The first of the stances that are linked with this one, which stands for them all. */
  leaderOf(stance: number): number {
    const sides = this.linked[stance];
    return (stance & ~3) + 31 - Math.clz32(sides & -sides);
  }

  /** Tarjan's search, without recursion. Ranks start at 1; returns the last. */
  #search(open: Uint8Array, root: number): number {
    const rank = this.#rank.fill(0);
    const sidesTried = this.#sidesTried.fill(0);
    const low = this.#low;
    let count = 1;
    let square = root;
    rank[root] = low[root] = count;
    this.#order[count] = root;
    for (;;) {
      const side = sidesTried[square];
      if (side === 4) {
        if (square === root) return count;
        const parent = this.#parentOf(square);
        low[parent] = Math.min(low[parent], low[square]);
        square = parent;
        continue;
      }
      sidesTried[square] = side + 1;
      const next = square + this.offsets[side];
      if (rank[next]) low[square] = Math.min(low[square], rank[next]);
      else if (open[next]) {
        rank[next] = low[next] = ++count;
        this.#order[count] = next;
        this.nearest[next] = side ^ 2;
        square = next;
      }
    }
  }

  #parentOf(square: number): number {
    return square + this.offsets[this.nearest[square]];
  }

  #link(square: number): void {
    const left = this.#componentBeside(square, 0);
    const up = this.#componentBeside(square, 1);
    const right = this.#componentBeside(square, 2);
    const down = this.#componentBeside(square, 3);
    for (let side = 0; side < 4; side++) {
      const own = side === 0 ? left : side === 1 ? up : side === 2 ? right : down;
      if (own === 0) continue;
      this.linked[square * 4 + side] =
        (own === left ? 1 : 0) | (own === up ? 2 : 0) | (own === right ? 4 : 0) | (own === down ? 8 : 0);
    }
  }

  /** An edge belongs to the component of whichever end was found later. */
  #componentBeside(square: number, side: number): number {
    const next = square + this.offsets[side];
    const rank = this.#rank[next];
    if (rank === 0) return 0;
    return this.#component[rank > this.#rank[square] ? next : square];
  }
}

export type BoxMode = 'push' | 'pull';

export const UNREACHED = -1;

/** The stance after one push or pull. The player stays on the same side; it is legal if `linked` there. */
export function stanceAfter(sides: Sides, stance: number, mode: BoxMode): number {
  const offset = sides.offsets[stance & 3] * 4;
  return mode === 'pull' ? stance + offset : stance - offset;
}

export function stancesAt(square: number): number[] {
  return [square * 4, square * 4 + 1, square * 4 + 2, square * 4 + 3];
}

/** By stance: the fewest pushes, or pulls, that bring a lone box there from one of `starts`. */
export function boxDistances(sides: Sides, starts: readonly number[], mode: BoxMode): Int32Array {
  const { linked } = sides;
  const distances = new Int32Array(linked.length).fill(UNREACHED);
  const pending = new Int32Array(linked.length);
  let count = 0;
  const arrive = (stance: number, distance: number): void => {
    if (distances[stance] !== UNREACHED) return;
    const around = linked[stance];
    for (let side = 0; side < 4; side++) {
      if (!(around & (1 << side))) continue;
      distances[(stance & ~3) + side] = distance;
      pending[count++] = (stance & ~3) + side;
    }
  };
  for (const start of starts) arrive(start, 0);
  for (let index = 0; index < count; index++) {
    const stance = pending[index];
    arrive(stanceAfter(sides, stance, mode), distances[stance] + 1);
  }
  return distances;
}
