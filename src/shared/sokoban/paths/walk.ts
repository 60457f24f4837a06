import { DIRECTIONS, type Direction } from '../direction';
import { type Grid, neighbourOffsets } from '../grid';
import type { Level } from '../level';

/** As much of a position as path finding needs. */
export interface Placement {
  readonly level: Level;
  readonly boxes: Uint8Array;
  readonly player: number;
}

/** Marks with 1 the floor that has no box on it. */
export function freeSquares({ level, boxes }: Placement): Uint8Array {
  const free = level.floor.slice();
  for (let square = 0; square < free.length; square++) if (boxes[square]) free[square] = 0;
  return free;
}

const NEVER = 2 ** 30;

/** A shortest walk to `target` that moves no box and, of those, one with the fewest turns. */
export function walkPath(position: Placement, target: number): Direction[] | null {
  return new Walker(position.level, freeSquares(position)).path(position.player, target);
}

/** Finds many walks on one board, each at the cost of only the squares that it looks at. */
export class Walker {
  readonly #open: Uint8Array;
  readonly #offsets: Int32Array;
  readonly #found: Int32Array;
  #foundCount = 0;
  #expandedCount = 0;
  /** By square: one more than its distance from the target, or 0 if it was not found. */
  readonly #depth: Int32Array;
  /** By `square * 4 + direction`: the fewest turns on a shortest walk that sets off that way. */
  readonly #turns: Int32Array;

  constructor(grid: Grid, open: Uint8Array) {
    this.#open = open;
    this.#offsets = Int32Array.from(neighbourOffsets(grid));
    this.#found = new Int32Array(grid.size);
    this.#depth = new Int32Array(grid.size);
    this.#turns = new Int32Array(grid.size * 4);
  }

  /** The length of a shortest walk that keeps off `obstacle`, or -1 if there is none. */
  distance(from: number, to: number, obstacle = -1): number {
    this.#begin(to);
    return this.#spreadTo(from, obstacle);
  }

  /** Like `distance` for each of `squares`, in one search. */
  distances(from: number, squares: readonly number[]): number[] {
    this.#begin(from);
    return squares.map((square) => this.#directly(from, square) ?? this.#spreadTo(square, -1));
  }

  /** The length of a walk with one turn at most, if there is one. Across a hall, that spares a wide search. */
  #directly(from: number, to: number): number | null {
    const stride = this.#offsets[3];
    const across = (to % stride) - (from % stride);
    const down = (to - from - across) / stride;
    const isClear = (start: number, steps: number, offset: number): boolean => {
      for (let step = Math.min(0, steps); step <= Math.max(0, steps); step++)
        if (!this.#open[start + step * offset]) return false;
      return true;
    };
    const isDirect =
      (isClear(from, across, 1) && isClear(to, -down, stride)) ||
      (isClear(from, down, stride) && isClear(to, -across, 1));
    return isDirect ? Math.abs(across) + Math.abs(down) : null;
  }

  #begin(square: number): void {
    for (let index = 0; index < this.#foundCount; index++) this.#depth[this.#found[index]] = 0;
    this.#found[0] = square;
    this.#foundCount = this.#open[square] ? 1 : 0;
    this.#depth[square] = this.#foundCount;
    this.#expandedCount = 0;
  }

  #spreadTo(wanted: number, obstacle: number): number {
    const depth = this.#depth;
    const found = this.#found;
    let count = this.#foundCount;
    let index = this.#expandedCount;
    for (; index < count && !depth[wanted]; index++) {
      const square = found[index];
      for (let direction = 0; direction < 4; direction++) {
        const next = square + this.#offsets[direction];
        if (depth[next] || !this.#open[next] || next === obstacle) continue;
        depth[next] = depth[square] + 1;
        found[count++] = next;
      }
    }
    this.#foundCount = count;
    this.#expandedCount = index;
    return depth[wanted] - 1;
  }

  path(from: number, to: number, obstacle = -1): Direction[] | null {
    if (this.distance(from, to, obstacle) < 0) return null;
    this.#countTurns();
    const path: Direction[] = [];
    for (let square = from, heading = 0; square !== to; square += this.#offsets[heading]) {
      heading = this.#bestWayOn(square, square === from ? -1 : heading);
      path.push(DIRECTIONS[heading]);
    }
    return path;
  }

  #countTurns(): void {
    const target = this.#found[0];
    this.#turns.fill(0, target * 4, target * 4 + 4);
    for (let index = 1; index < this.#foundCount; index++) {
      const square = this.#found[index];
      for (let heading = 0; heading < 4; heading++) {
        const next = square + this.#offsets[heading];
        const isCloser = this.#depth[next] === this.#depth[square] - 1;
        this.#turns[square * 4 + heading] = isCloser
          ? this.#turnsVia(next, heading, this.#bestWayOn(next, heading))
          : NEVER;
      }
    }
  }

  #bestWayOn(square: number, heading: number): number {
    let best = Math.max(heading, 0);
    for (let way = 0; way < 4; way++) {
      if (this.#turnsVia(square, heading, way) < this.#turnsVia(square, heading, best)) best = way;
    }
    return best;
  }

  #turnsVia(square: number, heading: number, way: number): number {
    return this.#turns[square * 4 + way] + (way === heading ? 0 : 1);
  }
}
