import type { Terrain } from '../../sokoban/deadlocks/dead-squares';
import { isPush, type Step, vectorOf } from '../../sokoban/direction';
import { neighbourOffsets } from '../../sokoban/grid';
import type { PositionView } from '../../sokoban/position';
import type { Meter } from '../budget';
import { Cells, NO_CELL } from '../optimal/layouts';
import type { Route, Task } from '../optimal/search';

/** On a larger floor, a stretch is searched only on the squares nearest to it. */
const MOST_CELLS = 1200;
const MOST_TRODDEN = 600;

/** A part of a solution that ends with a push, as a puzzle of its own. */
export interface Stretch extends Route {
  readonly lurd: string;
  /** In cells. */
  readonly pushes: readonly (readonly [from: number, to: number])[];
}

/**
 * The first `mostPushes` of `rest`, which is played from `start`; fewer if they range too far. `endsAnywhere` is
 * whether it is all the same where the player stands after `rest`.
 */
export function takeStretch(
  terrain: Terrain,
  start: PositionView,
  rest: string,
  mostPushes: number,
  endsAnywhere: boolean,
): Stretch {
  const position = start.clone();
  const trodden = new Set([position.player]);
  const pushes: [number, number][] = [];
  let length = 0;
  while (length < rest.length) {
    const step = rest[length++] as Step;
    const [dx, dy] = vectorOf(step);
    position.tryMove(dx, dy);
    trodden.add(position.player);
    if (!isPush(step)) continue;
    const to = position.player + dx + dy * start.level.stride;
    trodden.add(to);
    if (pushes.push([position.player, to]) >= mostPushes || trodden.size > MOST_TRODDEN) break;
  }
  const cells = new Cells(terrain, surround(terrain, trodden));
  return {
    cells,
    start: { boxes: cells.select(start.boxes), player: cells.cellAt(start.player) },
    end: {
      boxes: cells.select(position.boxes),
      player: length === rest.length && endsAnywhere ? NO_CELL : cells.cellAt(position.player),
    },
    needsPush: length === rest.length && endsAnywhere && start.pushes === 0,
    lurd: rest.slice(0, length),
    pushes: pushes.map(([from, to]) => [cells.cellAt(from), cells.cellAt(to)]),
  };
}

function surround({ level }: Terrain, trodden: ReadonlySet<number>): number[] {
  const offsets = neighbourOffsets(level);
  const most = Math.max(MOST_CELLS, trodden.size * 2);
  const squares = new Set(trodden);
  for (const square of squares) {
    if (squares.size >= most) break;
    for (const offset of offsets) if (level.floor[square + offset]) squares.add(square + offset);
  }
  return [...squares].sort((a, b) => a - b);
}

const ADDED_PER_TURN = 100_000;

/**
 * The layouts that differ from one of a stretch's by a few displaced boxes: the first on one of its `reach[0]`
 * nearest live cells, the second on one of its `reach[1]`, and so on. It is a Bloom filter of their hashes, since
 * a stranger that slips in does no harm.
 */
export class Vicinity {
  readonly #stretch: Stretch;
  readonly #reach: readonly number[];
  readonly #words: Int32Array;
  /** The cells of the boxes that may be displaced. */
  readonly #movable: number[];
  /** By cell: how the hash changes if its box goes to each of the nearest cells. */
  readonly #shifts: (Int32Array | undefined)[];
  #added = 0;

  constructor(stretch: Stretch, reach: readonly number[], memory: Meter) {
    const { start, pushes, cells } = stretch;
    this.#stretch = stretch;
    this.#reach = reach;
    this.#shifts = Array.from(cells.squares, () => undefined);
    // Pairs of all the boxes would be too many, and those that the stretch leaves alone seldom matter.
    const pushed = new Set(pushes.map(([from]) => from));
    this.#movable = start.boxes.filter((cell) => reach.length === 1 || pushed.has(cell));
    const perPush = reach.reduce(
      (product, near) => product * (1 + Math.min(near, cells.squares.length) * this.#movable.length),
      1,
    );
    const length =
      2 ** Math.ceil(Math.log2(((pushes.length + 1) * perPush) / Math.max(1, reach.length) ** 2 + 256));
    memory.claim(length * 4);
    this.#words = new Int32Array(length);
  }

  has(hash: number): boolean {
    const bits = bitsOf(hash);
    return (this.#words[hash & (this.#words.length - 1)] & bits) === bits;
  }

  *fill(): Task {
    const { cells, start, pushes } = this.#stretch;
    const movable = this.#movable;
    let hash = cells.hashOf(start.boxes);
    yield* this.#addAround(hash);
    for (const [from, to] of pushes) {
      hash ^= cells.keys[from] ^ cells.keys[to];
      movable[movable.indexOf(from)] = to;
      yield* this.#addAround(hash);
    }
  }

  *#addAround(hash: number): Task {
    this.#add(hash);
    if (this.#reach.length === 0) return;
    for (let box = 0; box < this.#movable.length; box++) {
      this.#displace(hash, box, 0);
      if (this.#added < ADDED_PER_TURN) continue;
      this.#added = 0;
      yield;
    }
  }

  #displace(hash: number, box: number, depth: number): void {
    const movable = this.#movable;
    const cell = movable[box];
    const shifts = this.#shifts[cell] ?? this.#findShifts(cell);
    const count = Math.min(shifts.length, this.#reach[depth]);
    const others = depth + 1 < this.#reach.length ? movable.length : 0;
    movable[box] = NO_CELL;
    for (let index = 0; index < count; index++) {
      const shifted = hash ^ shifts[index];
      this.#add(shifted);
      for (let other = 0; other < others; other++) {
        if (movable[other] !== NO_CELL) this.#displace(shifted, other, depth + 1);
      }
    }
    movable[box] = cell;
  }

  #add(hash: number): void {
    const word = hash & (this.#words.length - 1);
    this.#words[word] |= bitsOf(hash);
    this.#added++;
  }

  #findShifts(cell: number): Int32Array {
    const { cells } = this.#stretch;
    const nearest = nearestLive(cells, cell, this.#reach[0]);
    const shifts = Int32Array.from(nearest, (other) => cells.keys[cell] ^ cells.keys[other]);
    this.#shifts[cell] = shifts;
    this.#added += shifts.length * 20;
    return shifts;
  }
}

function bitsOf(hash: number): number {
  const mixed = Math.imul(hash, 0x9e3779b1);
  return (1 << (mixed >>> 27)) | (1 << (mixed >>> 22)) | (1 << (mixed >>> 17)) | (1 << (mixed >>> 12));
}

function nearestLive({ next, live }: Cells, start: number, count: number): number[] {
  const reached = new Set([start]);
  const found: number[] = [];
  for (const cell of reached) {
    if (cell !== start && live[cell] && found.push(cell) >= count) break;
    for (const neighbour of next.subarray(cell * 4, cell * 4 + 4))
      if (neighbour !== NO_CELL) reached.add(neighbour);
  }
  return found;
}
