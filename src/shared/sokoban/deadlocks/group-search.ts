import { PositionTable, Queue } from '../../base/search-collections';
import type { Terrain } from './dead-squares';
import { FreezeCheck } from './freeze';
import { SquareSet } from './square-set';

export const MAX_GROUP_SIZE = 12;
const MAX_POSITIONS = 4096;
/** Work is counted in squares flooded; trying a push takes about as long as this many. */
const WORK_PER_PUSH = 12;

/** Some of a position's boxes, to be played with the others off the board. */
export interface Group {
  readonly boxes: readonly number[];
  readonly player: number;
  /** Squares outside it count as walls. */
  readonly open: Uint8Array;
  /** A box that is pushed out of it vanishes. */
  readonly area: Uint8Array;
  /** If given, the aim is to get the player or a box to this goal; if not, to leave no box off a goal. */
  readonly emptyGoal?: number | undefined;
}

/**
 * Tries every way to push a group. Taking boxes away never makes a position harder, so if the group cannot
 * meet its aim then the whole position is lost. A search that runs out of work proves nothing.
 */
export class GroupSearch {
  /** All the work done so far, by which callers share out theirs. */
  work = 0;
  readonly #terrain: Terrain;
  readonly #freeze: FreezeCheck;
  readonly #reach: SquareSet;
  readonly #boxes: Uint8Array;
  readonly #table = new PositionTable(MAX_POSITIONS, MAX_GROUP_SIZE);
  readonly #queue = new Queue();
  readonly #row = new Int32Array(MAX_GROUP_SIZE + 1);
  readonly #child = new Int32Array(MAX_GROUP_SIZE + 1);

  constructor(terrain: Terrain) {
    this.#terrain = terrain;
    this.#freeze = new FreezeCheck(terrain);
    this.#reach = new SquareSet(terrain.level);
    this.#boxes = new Uint8Array(terrain.level.size);
  }

  provesLost(group: Group, allowance: number): boolean {
    const count = group.boxes.length;
    if (count > MAX_GROUP_SIZE) return false;
    const limit = this.work + allowance;
    const row = this.#row.fill(0);
    row[0] = group.player;
    row.set(
      group.boxes.toSorted((a, b) => b - a),
      1,
    );
    this.#table.reset(count);
    this.#table.add(row);
    this.#queue.clear();
    this.#queue.add(0, 0);
    while (this.#queue.size > 0) {
      if (this.work >= limit || this.#table.room <= 4 * count) return false;
      this.#table.read(this.#queue.take(), row);
      for (let column = 1; column <= count; column++) this.#boxes[row[column]] = 1;
      const hasMetAim = this.#expand(group);
      for (let column = 1; column <= count; column++) this.#boxes[row[column]] = 0;
      if (hasMetAim) return false;
    }
    return true;
  }

  /** Queues the positions that follow the one in `#row`, unless it meets the aim. */
  #expand(group: Group): boolean {
    const { emptyGoal, open } = group;
    const row = this.#row;
    const reach = this.#reach;
    const count = group.boxes.length;
    if (emptyGoal === undefined && this.#distanceLeft(row, count) === 0) return true;
    const player = row[0];
    row[0] = reach.flood(player, open, this.#boxes);
    this.work += reach.size;
    if (emptyGoal !== undefined && (reach.marks[emptyGoal] || this.#boxes[emptyGoal])) return true;
    if (row[0] !== player && !this.#table.add(row)) return false;

    for (let column = 1; column <= count && row[column]; column++) {
      const from = row[column];
      for (let side = 0; side < 4; side++) {
        const to = reach.neighbourOf(from, side ^ 2);
        if (!reach.marks[reach.neighbourOf(from, side)] || !open[to] || this.#boxes[to]) continue;
        this.work += WORK_PER_PUSH;
        if (this.#isSafe(from, to)) this.#enqueue(count, column, group.area[to] ? to : 0);
      }
    }
    return false;
  }

  #isSafe(from: number, to: number): boolean {
    if (this.#terrain.deadSquares[to]) return false;
    this.#boxes[from] = 0;
    this.#boxes[to] = 1;
    const isLost = this.#freeze.isLostAfterPush(this.#boxes, to);
    this.#boxes[to] = 0;
    this.#boxes[from] = 1;
    return !isLost;
  }

  #enqueue(count: number, moved: number, to: number): void {
    const child = this.#child;
    for (let column = 1; column <= count; column++) child[column] = this.#row[column];
    child[0] = child[moved];
    let column = moved;
    for (; column > 1 && child[column - 1] < to; column--) child[column] = child[column - 1];
    for (; column < count && child[column + 1] > to; column++) child[column] = child[column + 1];
    child[column] = to;
    if (this.#table.add(child)) this.#queue.add(this.#table.size - 1, this.#distanceLeft(child, count));
  }

  /** Trying the nearest to the aim first ends most searches, those that prove nothing, early. */
  #distanceLeft(row: Int32Array, count: number): number {
    let sum = 0;
    for (let column = 1; column <= count; column++) sum += this.#terrain.goalDistances[row[column]];
    return sum;
  }
}

/** With more boxes in play than this, the work allowed would hardly ever finish a proof. */
const MAX_BOXES = 6;
const WORK_LIMIT = 40_000;

/**
 * Where few boxes are in play, searches them all together, which finds those that are in each other's way
 * without being jammed. Returns the ones that the proof needs.
 */
export function findObstructingBoxes(
  search: GroupSearch,
  boxes: Uint8Array,
  player: number,
  open: Uint8Array,
): number[] | null {
  let group: number[] = [];
  for (let square = 0; square < boxes.length; square++) {
    if (boxes[square] && open[square] && group.push(square) > MAX_BOXES) return null;
  }
  const isLost = (squares: number[], allowance: number): boolean =>
    search.provesLost({ boxes: squares, player, open, area: open }, allowance);
  if (!isLost(group, WORK_LIMIT)) return null;
  for (const box of [...group]) {
    const others = group.filter((square) => square !== box);
    if (isLost(others, WORK_LIMIT / MAX_BOXES)) group = others;
  }
  return group;
}
