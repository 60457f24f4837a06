import { surveyTerrain, type Terrain } from '../../../sokoban/deadlocks/dead-squares';
import { SquareSet } from '../../../sokoban/deadlocks/square-set';
import { markedSquares } from '../../../sokoban/grid';
import { type Board, zobristKey } from '../../board/board';
import type { SearchDirection } from '../../board/distances';
import type { Effort } from '../../budget';

const CACHE_BYTES = 8 * 2 ** 20;
const BYTES_PER_SQUARE = 12;

/** What is left of the level, going forwards, once some boxes can never move again. */
interface WalledDirection {
  readonly direction: SearchDirection;
  readonly hash: number;
  /** For each place where the player may end: the goals that can no longer be filled, and so must be full. */
  readonly unfillable: number[][];
}

/** Works out each `WalledDirection` once, or nearly. */
export class WalledDirections {
  readonly #board: Board;
  readonly #effort: Effort;
  readonly #pullArea: PullArea;
  readonly #region: SquareSet;
  readonly #known = new Map<number, WalledDirection>();
  #paidFor = 0;

  constructor(board: Board, backward: SearchDirection, effort: Effort) {
    this.#board = board;
    this.#effort = effort;
    this.#pullArea = new PullArea(backward.terrain);
    this.#region = new SquareSet(board.level);
  }

  /** `open` is 1 for the squares that are still in play. */
  get(open: Uint8Array): WalledDirection {
    const { floorSquares } = this.#board;
    let hash = 0;
    for (let index = 0; index < floorSquares.length; index++) {
      const square = floorSquares[index];
      if (!open[square]) hash ^= zobristKey(square);
    }
    const known = this.#known.get(hash >> 2);
    if (known && this.#isSame(known.direction.terrain.level.floor, open)) return known;
    if (this.#known.size * open.length * BYTES_PER_SQUARE > CACHE_BYTES) this.#known.clear();
    if (this.#known.size === this.#paidFor) {
      this.#effort.meter.claim(open.length * BYTES_PER_SQUARE);
      this.#paidFor++;
    }
    const made = this.#make(open.slice(), hash);
    this.#known.set(hash >> 2, made);
    return made;
  }

  #isSame(floor: Uint8Array, open: Uint8Array): boolean {
    const { floorSquares } = this.#board;
    for (let index = 0; index < floorSquares.length; index++) {
      const square = floorSquares[index];
      if (floor[square] !== open[square]) return false;
    }
    return true;
  }

  #make(floor: Uint8Array, hash: number): WalledDirection {
    const { level, player } = this.#board;
    const goals = level.goals.map((goal, square) => goal & floor[square]);
    const goalSquares = markedSquares(goals);
    const { area } = this.#pullArea;
    const unfillable: number[][] = [];
    const tried = goals.slice();
    for (const square of this.#board.floorSquares) {
      if (!floor[square] || tried[square]) continue;
      this.#region.flood(square, floor, goals);
      for (let index = 0; index < this.#region.size; index++) tried[this.#region.at(index)] = 1;
      this.#pullArea.spread(goals, square, floor);
      this.#effort.spend(area.size * 2 + goalSquares.length);
      const stuck = goalSquares.filter((goal) => !area.marks[goal]);
      unfillable.push(stuck);
      if (stuck.length === 0) break;
    }
    this.#effort.spend(level.size * 12);
    return {
      direction: { pulls: false, terrain: surveyTerrain({ ...level, floor, goals, player }) },
      hash,
      unfillable,
    };
  }
}

/** What `PlayArea` is to pushes: the player spreads out, and every box that could be pulled vanishes. */
export class PullArea {
  readonly area: SquareSet;
  readonly #deadSquares: Uint8Array;

  constructor({ level, deadSquares }: Terrain) {
    this.area = new SquareSet(level);
    this.#deadSquares = deadSquares;
  }

  /** Afterwards, a box outside `area` can never be pulled. Squares outside `open` count as walls. */
  spread(boxes: Uint8Array, player: number, open: Uint8Array): void {
    const { area } = this;
    const { marks } = area;
    const dead = this.#deadSquares;
    area.clear();
    area.add(player);
    for (let index = 0; index < area.size; index++) {
      const square = area.at(index);
      for (let side = 0; side < 4; side++) {
        const next = area.neighbourOf(square, side);
        if (!open[next]) continue;
        if (marks[next]) {
          const beyond = 2 * next - square;
          if (boxes[beyond] && open[beyond] && !dead[next]) area.add(beyond);
        } else if (!boxes[next] || (marks[2 * square - next] && !dead[square])) area.add(next);
      }
    }
  }
}
