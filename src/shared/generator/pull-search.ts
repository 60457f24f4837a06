import { scramble } from '../base/random';
import { NONE, PositionTable } from '../base/search-collections';
import type { Layout, Room } from './room';
import { distancesFrom, flood, has, listOf, OFFSETS, put, type Squares } from './squares';

/** One box pushed straight from one square to another. */
export interface BoxLine {
  from: number;
  to: number;
}

/** Where the boxes start, and how they get to the goals. */
export interface Start {
  boxes: number[];
  lines: BoxLine[];
  merit: number;
}

export interface SearchLimits {
  boxLines: number;
  /** The most positions of one depth that are pulled on from. */
  breadth: number;
}

/** A change of box says more about how long people take than the length of a solution does. */
const MERIT = { line: 4, guessedLine: 1, change: 4, boxOnGoal: -24 };
const SPREAD_OFF_GOAL = 6;
/** How many depths a narrowed search goes on without getting the boxes any farther out. */
const PATIENCE = 3;

/**
 * Pulls the boxes off the goals breadth first, a box line at a time, so that a position's depth is the fewest box
 * lines that solve it. Once a depth has to be narrowed that no longer holds, and to go deeper may be to wander:
 * from then on, only a position with the boxes farther out than ever counts.
 */
export class PullSearch {
  /** The positions made by all searches so far: the measure of work. */
  work = 0;
  readonly #limits: SearchLimits;
  readonly #boxCount: number;
  readonly #positions: PositionList;
  /** The floor, less the boxes of the position in hand. */
  readonly #open: Squares;
  #spreads: Int16Array = new Int16Array(0);
  #next: number[] = [];

  constructor({ boxes, height }: Layout, limits: SearchLimits) {
    this.#limits = limits;
    this.#boxCount = boxes;
    this.#positions = new PositionList(boxes, height);
    this.#open = new Int32Array(height);
  }

  /** Null if no box can be pulled off the goals. */
  bestStart(room: Room): Start | null {
    const { boxLines, breadth } = this.#limits;
    const spreadOf = (position: number): number => this.#positions.get(position, FIELD.spread);
    let best = { position: NONE, merit: Number.NEGATIVE_INFINITY };
    let farthest = { spread: 0, depth: 0 };
    let isExact = true;
    let depthMerit = 0;
    this.#begin(room);
    for (let depth = 1; depth <= boxLines && this.#next.length > 0; depth++) {
      if (!isExact && depth > farthest.depth + PATIENCE) break;
      if (this.#next.length > breadth) {
        this.#next = this.#next.sort((a, b) => spreadOf(b) - spreadOf(a) || a - b).slice(0, breadth);
        isExact = false;
      }
      this.#deepen();
      depthMerit += isExact ? MERIT.line : MERIT.guessedLine;
      const spreadToBeat = isExact ? 0 : farthest.spread;
      for (const position of this.#next) {
        const spread = spreadOf(position);
        if (spread <= spreadToBeat) continue;
        if (spread > farthest.spread) farthest = { spread, depth };
        const merit = depthMerit + this.#meritOf(position, isExact);
        if (merit > best.merit) best = { position, merit };
      }
    }
    this.work += this.#positions.count;
    return best.position === NONE ? null : this.#startAt(best.position, best.merit);
  }

  /** The solved position, once for each region that the player might end in. */
  #begin({ floor, goals }: Room): void {
    const positions = this.#positions;
    positions.clear();
    this.#next = [];
    this.#spreads = distancesFrom(floor, goals).map((steps) => (steps > 0 ? steps + SPREAD_OFF_GOAL : 0));
    this.#open.set(floor);
    for (const goal of goals) put(this.#open, goal, false);
    for (const player of listOf(this.#open)) {
      if (positions.find(0, player) !== NONE) continue;
      const root = positions.add(0, player, this.#open);
      positions.data.fill(0, root + FIELD.from, root + FIELD.boxes);
      positions.data[root + FIELD.parent] = NONE;
      positions.data.set(goals, root + FIELD.boxes);
      this.#next.push(root);
    }
    this.#open.set(floor);
  }

  #deepen(): void {
    const layer = this.#next;
    const firstNew = this.#positions.end;
    this.#next = [];
    for (const position of layer) {
      for (let box = 0; box < this.#boxCount; box++) put(this.#open, this.#boxAt(position, box), false);
      for (let box = 0; box < this.#boxCount; box++) this.#pull(position, box, firstNew);
      for (let box = 0; box < this.#boxCount; box++) put(this.#open, this.#boxAt(position, box), true);
    }
  }

  #pull(parent: number, box: number, firstNew: number): void {
    const positions = this.#positions;
    const from = this.#boxAt(parent, box);
    const others = positions.get(parent, FIELD.hash) ^ scramble(from);
    const changes =
      positions.get(parent, FIELD.boxChanges) + (positions.get(parent, FIELD.to) === from ? 0 : 1);
    put(this.#open, from, true);
    for (let direction = 0; direction < OFFSETS.length; direction++) {
      const offset = OFFSETS[direction];
      if (!positions.canReach(parent, from + offset)) continue;
      for (let to = from + offset; has(this.#open, to + offset); to += offset) {
        const hash = others ^ scramble(to);
        let child = positions.find(hash, to + offset);
        if (child === NONE) child = this.#addChild(parent, box, to, to + offset, hash);
        else if (child < firstNew || positions.get(child, FIELD.boxChanges) <= changes) continue;
        positions.data[child + FIELD.parent] = parent;
        positions.data[child + FIELD.from] = from;
        positions.data[child + FIELD.to] = to;
        positions.data[child + FIELD.boxChanges] = changes;
      }
    }
    put(this.#open, from, false);
  }

  #addChild(parent: number, box: number, to: number, player: number, hash: number): number {
    const positions = this.#positions;
    put(this.#open, to, false);
    const child = positions.add(hash, player, this.#open);
    put(this.#open, to, true);
    let spread = 0;
    for (let index = 0; index < this.#boxCount; index++) {
      const square = index === box ? to : this.#boxAt(parent, index);
      positions.data[child + FIELD.boxes + index] = square;
      spread += this.#spreads[square];
    }
    positions.data[child + FIELD.spread] = spread;
    this.#next.push(child);
    return child;
  }

  #boxAt(position: number, box: number): number {
    return this.#positions.get(position, FIELD.boxes + box);
  }

  #meritOf(position: number, isExact: boolean): number {
    let merit = this.#positions.get(position, FIELD.boxChanges) * (isExact ? MERIT.change : MERIT.change / 2);
    for (let box = 0; box < this.#boxCount; box++)
      if (this.#spreads[this.#boxAt(position, box)] === 0) merit += MERIT.boxOnGoal;
    return merit;
  }

  #startAt(start: number, merit: number): Start {
    const positions = this.#positions;
    const lines: BoxLine[] = [];
    for (let at = start; positions.get(at, FIELD.parent) !== NONE; at = positions.get(at, FIELD.parent))
      lines.push({ from: positions.get(at, FIELD.to), to: positions.get(at, FIELD.from) });
    return {
      boxes: Array.from({ length: this.#boxCount }, (_, box) => this.#boxAt(start, box)),
      lines,
      merit,
    };
  }
}

/** The numbers that a position starts with. Its boxes follow, then the rows of the player's region. */
const FIELD = {
  /** Of the boxes alone. Two sets with one hash lose the search a position, which does no harm. */
  hash: 0,
  /** The pull that led here: the position before, and the box's two squares. */
  parent: 1,
  from: 2,
  to: 3,
  boxChanges: 4,
  /** How far the boxes are from the goals. */
  spread: 5,
  boxes: 6,
} as const;

const FIRST_CAPACITY = 4096;

/** The positions of one search, in one array. A position is known by its first index there. */
class PositionList {
  data: Int32Array;
  /** Where the next position will go. */
  end = 0;
  readonly #regionStart: number;
  readonly #length: number;
  readonly #table = new PositionTable(FIRST_CAPACITY);

  constructor(boxes: number, height: number) {
    this.#regionStart = FIELD.boxes + boxes;
    this.#length = this.#regionStart + height;
    this.data = new Int32Array(FIRST_CAPACITY * this.#length);
  }

  get count(): number {
    return this.end / this.#length;
  }

  clear(): void {
    this.end = 0;
    this.#table.clear();
  }

  get(position: number, field: number): number {
    return this.data[position + field];
  }

  canReach(position: number, square: number): boolean {
    return (this.get(position, this.#regionStart + (square >> 5)) & (1 << square)) !== 0;
  }

  /**
   * Looking the player up in the stored regions spares a flood fill for every position that is met again. Should
   * two match, the newer counts, so that no level depends on the table's order.
   */
  find(hash: number, player: number): number {
    let found = NONE;
    for (let position = this.#table.first(hash); position !== NONE; position = this.#table.next(hash)) {
      if (position > found && this.canReach(position, player)) found = position;
    }
    return found;
  }

  /** `open` is the floor without the boxes. The caller fills in the other fields. */
  add(hash: number, player: number, open: Squares): number {
    if (this.end === this.data.length) {
      const larger = new Int32Array(this.end * 4);
      larger.set(this.data);
      this.data = larger;
    }
    const position = this.end;
    this.end += this.#length;
    this.data[position + FIELD.hash] = hash;
    this.#table.add(hash, position);
    flood(open, player, this.data, position + this.#regionStart);
    return position;
  }
}
