import { NONE, PositionTable, Queue } from '../../base/search-collections';
import type { Terrain } from './dead-squares';
import { FreezeCheck } from './freeze';
import { SquareSet } from './square-set';

export const MAX_GROUP_SIZE = 24;
const MAX_POSITIONS = 4096;
/** Work is counted in squares flooded; trying a push takes about as long as this many. */
const WORK_PER_PUSH = 12;
/** Beside the bits of a box's sides: one of its moves takes it out of the area. */
export const ESCAPES = 0b10000;

/** Some of a position's boxes, to be played with the others off the board. */
export interface Group {
  readonly boxes: readonly number[];
  readonly player: number;
  /** Squares outside it count as walls. */
  readonly open: Uint8Array;
  /** A box that is moved out of it vanishes. */
  readonly area: Uint8Array;
  /** If given, the aim is to get the player or a box to this goal; if not, to leave no box off a goal. */
  readonly emptyGoal?: number | undefined;
}

/** A search gives up when it has used either. */
export interface Allowance {
  readonly work: number;
  readonly positions: number;
}

/**
 * Tries every way to push, or pull, a group. Taking boxes away never makes a position harder, so if the group cannot
 * meet its aim then the whole position is lost. A search that gives up proves nothing.
 */
export class GroupSearch {
  /** All the work done so far, by which callers share out theirs. */
  work = 0;
  /** How many positions the last search took. */
  tried = 0;
  /** The position in hand: the player's square, then the squares of `count` boxes in descending order, then zeros. */
  protected readonly row = new Int32Array(MAX_GROUP_SIZE + 1);
  protected count = 0;
  /** By square, for the position in hand. */
  protected readonly boxes: Uint8Array;
  protected readonly reach: SquareSet;
  readonly #terrain: Terrain;
  readonly #pulls: boolean;
  readonly #costPerBox: number;
  readonly #freeze: FreezeCheck;
  readonly #table = new PositionTable(1024);
  #rows = new Int32Array(1024);
  #rowCount = 0;
  #width = 0;
  readonly #queue = new Queue();
  readonly #child = new Int32Array(MAX_GROUP_SIZE + 1);

  /** A position waits its turn by the distance that its boxes have to go, and `costPerBox` for each. */
  constructor(terrain: Terrain, pulls = false, costPerBox = 0) {
    this.#terrain = terrain;
    this.#pulls = pulls;
    this.#costPerBox = costPerBox;
    this.#freeze = new FreezeCheck(terrain);
    this.reach = new SquareSet(terrain.level);
    this.boxes = new Uint8Array(terrain.level.size);
  }

  provesLost(group: Group, { work, positions }: Allowance): boolean {
    const { row, boxes } = this;
    const size = group.boxes.length;
    if (size > MAX_GROUP_SIZE) return false;
    const workLimit = this.work + work;
    row.fill(0);
    row[0] = group.player;
    for (let count = 1; count <= size; count++) settle(row, count, count, group.boxes[count - 1]);
    this.#width = size + 1;
    this.#rowCount = 0;
    this.#table.clear();
    this.#queue.clear();
    this.#add(row);
    this.#queue.add(0, 0);
    for (this.tried = 0; this.#queue.size > 0; this.tried++) {
      const isFull = this.#rowCount + 4 * size >= MAX_POSITIONS;
      if (isFull || this.work >= workLimit || this.tried >= positions) return false;
      const start = this.#queue.take() * this.#width;
      for (let column = 0; column <= size; column++) row[column] = this.#rows[start + column];
      for (this.count = 0; this.count < size && row[this.count + 1]; ) boxes[row[++this.count]] = 1;
      const hasMetAim = this.expand(group);
      for (let column = 1; column <= this.count; column++) boxes[row[column]] = 0;
      if (hasMetAim) return false;
    }
    return true;
  }

  /** The boxes of a lost group, less each of `candidates` in turn that the proof can do without. */
  neededBoxes(group: Group, candidates: readonly number[], allowance: Allowance): number[] {
    let needed = [...group.boxes];
    for (const spare of candidates) {
      const others = needed.filter((square) => square !== spare);
      if (this.provesLost({ ...group, boxes: others }, allowance)) needed = others;
    }
    return needed;
  }

  /** Queues the positions that follow the one in hand, unless it meets the aim. */
  protected expand(group: Group): boolean {
    if (group.emptyGoal === undefined && this.meetsAim(group)) return true;
    const player = this.row[0];
    const lowest = this.reach.flood(player, group.open, this.boxes);
    this.work += this.reach.size;
    if (group.emptyGoal !== undefined && this.meetsAim(group)) return true;
    if (lowest !== player && !this.isNewWith(lowest)) return false;
    for (let column = 1; column <= this.count; column++)
      this.enqueueMoves(group, column, this.movableSides(group, column));
    return false;
  }

  /** With an empty goal, `reach` must be up to date. */
  protected meetsAim({ emptyGoal }: Group): boolean {
    if (emptyGoal === undefined) return this.#distanceLeft(this.row) === 0;
    return this.reach.marks[emptyGoal] === 1 || this.boxes[emptyGoal] === 1;
  }

  /** Records the position in hand with the player on this square. Returns false if that was known. */
  protected isNewWith(player: number): boolean {
    this.row[0] = player;
    return this.#add(this.row);
  }

  /** A bit for each side from which the box can be moved without an evident loss, and perhaps `ESCAPES`. */
  protected movableSides({ open, area }: Group, column: number): number {
    const { reach, boxes } = this;
    const pulls = this.#pulls;
    const from = this.row[column];
    let sides = 0;
    for (let side = 0; side < 4; side++) {
      const player = reach.neighbourOf(from, side);
      if (!reach.marks[player]) continue;
      const to = pulls ? player : 2 * from - player;
      const entered = pulls ? 2 * player - from : to;
      if (!open[entered] || boxes[entered]) continue;
      this.work += WORK_PER_PUSH;
      if (this.#terrain.deadSquares[to] || (!pulls && this.#freeze.wouldBeLost(boxes, from, to))) continue;
      sides |= (1 << side) | (area[to] ? 0 : ESCAPES);
    }
    return sides;
  }

  protected enqueueMoves({ area }: Group, column: number, sides: number): void {
    const child = this.#child;
    const from = this.row[column];
    for (let side = 0; side < 4; side++) {
      if (!(sides & (1 << side))) continue;
      const offset = this.reach.neighbourOf(0, side);
      const to = this.#pulls ? from + offset : from - offset;
      for (let each = 1; each < this.#width; each++) child[each] = this.row[each];
      child[0] = to + offset;
      settle(child, this.count, column, area[to] ? to : 0);
      // Trying the nearest to the aim first ends most searches, those that prove nothing, early.
      if (this.#add(child))
        this.#queue.add(this.#rowCount - 1, this.count * this.#costPerBox + this.#distanceLeft(child));
    }
  }

  /** Takes a box of the position in hand off the board. */
  protected removeBox(column: number): void {
    this.boxes[this.row[column]] = 0;
    settle(this.row, this.count--, column, 0);
  }

  #distanceLeft(row: Int32Array): number {
    let sum = 0;
    for (let column = 1; column <= this.count; column++) sum += this.#terrain.goalDistances[row[column]];
    return sum;
  }

  /** Returns false if the position was there already. */
  #add(row: Int32Array): boolean {
    const width = this.#width;
    if ((this.#rowCount + 1) * width > this.#rows.length) {
      const longer = new Int32Array(this.#rows.length * 4);
      longer.set(this.#rows);
      this.#rows = longer;
    }
    const rows = this.#rows;
    let hash = 0;
    for (let column = 0; column < width; column++) hash = Math.imul(hash ^ row[column], 0x9e3779b1);
    hash ^= hash >>> 15;
    for (let known = this.#table.first(hash); known !== NONE; known = this.#table.next(hash)) {
      let same = 0;
      while (same < width && rows[known * width + same] === row[same]) same++;
      if (same === width) return false;
    }
    for (let column = 0; column < width; column++) rows[this.#rowCount * width + column] = row[column];
    this.#table.add(hash, this.#rowCount++);
    return true;
  }
}

/** Replaces the box in `column` with one on `square`, keeping the first `count` in descending order. */
function settle(row: Int32Array, count: number, column: number, square: number): void {
  let place = column;
  for (; place > 1 && row[place - 1] < square; place--) row[place] = row[place - 1];
  for (; place < count && row[place + 1] > square; place++) row[place] = row[place + 1];
  row[place] = square;
}

export function workOf(work: number): Allowance {
  return { work, positions: MAX_POSITIONS };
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
  const squares: number[] = [];
  for (let square = 0; square < boxes.length; square++) {
    if (boxes[square] && open[square] && squares.push(square) > MAX_BOXES) return null;
  }
  const group = { boxes: squares, player, open, area: open };
  if (!search.provesLost(group, workOf(WORK_LIMIT))) return null;
  return search.neededBoxes(group, squares, workOf(WORK_LIMIT / MAX_BOXES));
}
