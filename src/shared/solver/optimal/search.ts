import { Queue } from '../../base/search-collections';
import { Speller } from '../../sokoban/paths/spell';
import type { PositionView } from '../../sokoban/position';
import { grow, type Meter, OverBudget } from '../budget';
import { BOX, type Cells, Layouts, NO_CELL, QUEUED, SETTLED, UNSEEN } from './layouts';

/** What a step costs, in whole numbers. */
export interface Prices {
  readonly walk: number;
  readonly push: number;
}

export const LOST = -1;

export interface Heuristic {
  /** Whether the search may enter a layout with this hash. */
  admits(hash: number): boolean;
  /**
   * The pushes still needed with boxes on these squares, or `LOST`. It is never too many, and one push lowers
   * it by one at most. `moved` is where the last push ended, if there was one.
   */
  estimate(boxes: Int32Array, moved: number | null): number;
}

/** All in cells. */
export interface Route {
  readonly cells: Cells;
  readonly start: { readonly boxes: readonly number[]; readonly player: number };
  /** The player may end anywhere if that is `NO_CELL`. */
  readonly end: { readonly boxes: readonly number[]; readonly player: number };
  /** Whether it takes a push even if the boxes start where they have to end. */
  readonly needsPush: boolean;
  /** By cell: 1 where the search does not follow a box, since the cells beyond are left out. */
  readonly outskirts?: Uint8Array;
}

/** The square that a box is pushed from, and the index of the direction. */
export type Push = readonly [square: number, direction: number];

/** A *place* is `cell * 8`, plus this and the direction if the player came there by a push. */
const BY_PUSH = 4;
const WORK_PER_TURN = 20_000;

/** A* over single steps of the player, which can be run a little at a time. */
export class AStar {
  /** Only routes that cost less are looked for. It may be lowered at any time. */
  limit: number;
  /** The cheapest route, once it is found. */
  pushes: Push[] | null = null;
  /** No route that takes a box into the outskirts costs less, as far as the search has come. */
  costOutside = Number.POSITIVE_INFINITY;
  readonly #route: Route;
  readonly #prices: Prices;
  readonly #heuristic: Heuristic;
  readonly #meter: Meter;
  readonly #layouts: Layouts;
  readonly #frontier: Frontier;
  readonly #boxes: Int32Array;
  readonly #endLayout: number;
  readonly #workPerPush: number;
  #bucket: Bucket | null = null;
  #work = 0;
  /** Pairs of the trail before a push and the place after it. */
  #trails: Int32Array = new Int32Array(256);
  #trailsUsed = 2;

  constructor(route: Route, prices: Prices, limit: number, heuristic: Heuristic, meter: Meter) {
    const { cells, start, end, needsPush } = route;
    this.limit = limit;
    this.#route = route;
    this.#prices = prices;
    this.#heuristic = heuristic;
    this.#meter = meter;
    this.#boxes = new Int32Array(start.boxes.length);
    this.#workPerPush = start.boxes.length + (cells.squares.length >> 6);
    this.#frontier = new Frontier(meter);
    const layouts = new Layouts(cells, meter);
    this.#layouts = layouts;
    layouts.draft(end.boxes);
    this.#endLayout = layouts.keepDraft(0);
    layouts.draft(start.boxes);
    layouts.listDraft(this.#boxes);
    const estimate = heuristic.estimate(this.#boxes, null);
    if (estimate === LOST) return;
    const same = layouts.findDraft();
    const first = same && !needsPush ? same : layouts.keepDraft(estimate, !same);
    this.#bucket = this.#frontier.bucketAt(estimate * prices.push);
    this.#frontier.add(this.#bucket, first, start.player * 8, 0);
  }

  get layoutCount(): number {
    return this.#layouts.count;
  }

  /** Works for about a millisecond. Returns false once it has found the route, or that there is none. */
  advance(): boolean {
    for (this.#work = 0; this.#work < WORK_PER_TURN; ) {
      const bucket = this.#bucket && this.#frontier.after(this.#bucket);
      if (!bucket || bucket.cost >= this.limit || this.pushes) return false;
      this.#bucket = bucket;
      const walked = this.#frontier.bucketAt(bucket.cost + this.#prices.walk);
      while (bucket.head && this.#work++ < WORK_PER_TURN && !this.pushes) this.#settleNext(bucket, walked);
    }
    return true;
  }

  #settleNext(bucket: Bucket, walked: Bucket): void {
    const frontier = this.#frontier;
    const layouts = this.#layouts;
    frontier.take(bucket);
    const { layout, place } = frontier;
    const cell = place >> 3;
    const state = layouts.stateOf(layout, cell);
    if (state === SETTLED) return;
    layouts.flip(layout, cell, state ^ SETTLED);
    const trail = place & BY_PUSH ? this.#extendTrail(frontier.trail, place) : frontier.trail;
    if (layout === this.#endLayout && [NO_CELL, cell].includes(this.#route.end.player)) {
      this.pushes = this.#retrace(trail);
      return;
    }
    const { next } = this.#route.cells;
    for (let direction = 0; direction < 4; direction++) {
      const ahead = next[cell * 4 + direction];
      if (ahead === NO_CELL) continue;
      const found = layouts.stateOf(layout, ahead);
      if (found === BOX) this.#tryPush(bucket, layout, ahead, direction, trail);
      else if (found === UNSEEN) {
        layouts.flip(layout, ahead, QUEUED);
        frontier.add(walked, layout, ahead * 8, trail);
      }
    }
  }

  #tryPush(bucket: Bucket, layout: number, from: number, direction: number, trail: number): void {
    const layouts = this.#layouts;
    const { next, live, squares } = this.#route.cells;
    const to = next[from * 4 + direction];
    if (to === NO_CELL || !live[to] || layouts.stateOf(layout, to) === BOX) return;
    if (!this.#heuristic.admits(layouts.hashAfter(layout, from, to))) return;
    this.#work += this.#workPerPush;
    layouts.draftPush(layout, from, to);
    let child = layouts.findDraft();
    if (!child) {
      layouts.listDraft(this.#boxes);
      const estimate = this.#heuristic.estimate(this.#boxes, squares[to]);
      if (estimate === LOST) return;
      child = layouts.keepDraft(estimate);
    } else if (layouts.stateOf(child, from) === SETTLED) return;
    const detour = 1 + layouts.estimateOf(child) - layouts.estimateOf(layout);
    const cost = bucket.cost + detour * this.#prices.push;
    if (cost >= this.limit) return;
    if (this.#route.outskirts?.[to]) {
      this.costOutside = Math.min(this.costOutside, cost);
      return;
    }
    const target = detour === 0 ? bucket : this.#frontier.bucketAt(cost);
    this.#frontier.add(target, child, from * 8 + BY_PUSH + direction, trail);
  }

  #extendTrail(before: number, place: number): number {
    const trail = this.#trailsUsed;
    this.#trailsUsed += 2;
    if (trail + 2 > this.#trails.length) this.#trails = grow(this.#trails, trail + 2, this.#meter);
    this.#trails[trail] = before;
    this.#trails[trail + 1] = place;
    return trail;
  }

  #retrace(last: number): Push[] {
    const pushes: Push[] = [];
    for (let trail = last; trail; trail = this.#trails[trail]) {
      const place = this.#trails[trail + 1];
      pushes.push([this.#route.cells.squares[place >> 3], place & 3]);
    }
    return pushes.reverse();
  }
}

/** Work that yields every few milliseconds, so that it can take turns with other work, or be dropped. */
export type Task<Result = void> = Generator<void, Result>;

/** Counts the search's layouts as `clock`'s positions. */
export function* runSearch(
  search: AStar,
  clock: Meter,
  limit = (): number => search.limit,
): Task<Push[] | null> {
  for (let counted = 0, isRunning = true; isRunning; counted = search.layoutCount) {
    yield;
    search.limit = limit();
    isRunning = search.advance();
    clock.positions += search.layoutCount - counted;
  }
  return search.pushes;
}

/** The pushes as LURD, and then a walk to `lastSquare` if there is one. */
export function* spell(start: PositionView, pushes: readonly Push[], lastSquare?: number): Task<string> {
  const speller = new Speller(start);
  for (const [square, direction] of pushes) {
    speller.push(square, direction);
    yield;
  }
  if (lastSquare !== undefined) speller.walkTo(lastSquare);
  return speller.lurd;
}

/** Null if the task runs out of memory. */
export function* withinMemory<Result>(task: Task<Result>): Task<Result | null> {
  try {
    return yield* task;
  } catch (error) {
    if (error instanceof OverBudget) return null;
    throw error;
  }
}

/** The entries of one cost, as a linked list. */
export interface Bucket {
  readonly cost: number;
  head: number;
}

const ENTRY_SIZE = 4;
const BUCKET_BYTES = 120;

/** The positions that wait for a search, in buckets by cost. The newest of a bucket comes out first. */
export class Frontier {
  /** `take` leaves its entry in these three. */
  layout = 0;
  place = 0;
  trail = 0;
  readonly #meter: Meter;
  readonly #buckets = new Map<number, Bucket>();
  readonly #costs = new Queue();
  #entries: Int32Array = new Int32Array(256);
  #used = ENTRY_SIZE;
  #free = 0;

  constructor(meter: Meter) {
    this.#meter = meter;
  }

  bucketAt(cost: number): Bucket {
    let bucket = this.#buckets.get(cost);
    if (!bucket) {
      this.#meter.claim(BUCKET_BYTES);
      bucket = { cost, head: 0 };
      this.#buckets.set(cost, bucket);
      this.#costs.add(cost, cost);
    }
    return bucket;
  }

  /** Drops a bucket that was emptied, and returns the cheapest that has entries. */
  after(emptied: Bucket): Bucket | null {
    for (let bucket: Bucket | undefined = emptied; bucket; ) {
      if (bucket.head) return bucket;
      this.#buckets.delete(bucket.cost);
      this.#meter.release(BUCKET_BYTES);
      bucket = undefined;
      while (!bucket && this.#costs.size > 0) bucket = this.#buckets.get(this.#costs.take());
    }
    return null;
  }

  add(bucket: Bucket, layout: number, place: number, trail: number): void {
    const entry = this.#free || this.#extend();
    const entries = this.#entries;
    this.#free = entries[entry];
    entries[entry] = bucket.head;
    entries[entry + 1] = layout;
    entries[entry + 2] = place;
    entries[entry + 3] = trail;
    bucket.head = entry;
  }

  take(bucket: Bucket): void {
    const entries = this.#entries;
    const entry = bucket.head;
    bucket.head = entries[entry];
    this.layout = entries[entry + 1];
    this.place = entries[entry + 2];
    this.trail = entries[entry + 3];
    entries[entry] = this.#free;
    this.#free = entry;
  }

  #extend(): number {
    this.#used += ENTRY_SIZE;
    if (this.#used > this.#entries.length) this.#entries = grow(this.#entries, this.#used, this.#meter);
    return this.#used - ENTRY_SIZE;
  }
}
