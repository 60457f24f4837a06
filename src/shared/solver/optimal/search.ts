import type { Meter } from '../budget';
import { grow } from '../grow';
import { type Cells, NO_CELL } from './cells';
import { type Bucket, Frontier } from './frontier';
import { BOX, Layouts, QUEUED, SETTLED, UNSEEN } from './layouts';

/** What a step costs, in whole numbers. */
export interface Prices {
  readonly walk: number;
  readonly push: number;
}

export const LOST = -1;

export interface Guide {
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
}

/** The square that a box is pushed from, and the index of the direction. */
export type Push = readonly [square: number, direction: number];

/** A *place* is `cell * 8`, plus this and the direction if the player came there by a push. */
const BY_PUSH = 4;
const WORK_PER_TURN = 20_000;

/** A* over single steps of the player, which can be run a little at a time. */
export class Search {
  /** Only routes that cost less are looked for. It may be lowered at any time. */
  limit: number;
  /** The cheapest route, once it is found. */
  pushes: Push[] | null = null;
  readonly #route: Route;
  readonly #prices: Prices;
  readonly #guide: Guide;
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

  constructor(route: Route, prices: Prices, limit: number, guide: Guide, meter: Meter) {
    const { cells, start, end, needsPush } = route;
    this.limit = limit;
    this.#route = route;
    this.#prices = prices;
    this.#guide = guide;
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
    const estimate = guide.estimate(this.#boxes, null);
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
      const ahead = next[cell * 4 + direction] ?? NO_CELL;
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
    const to = next[from * 4 + direction] ?? NO_CELL;
    if (to === NO_CELL || !live[to] || layouts.stateOf(layout, to) === BOX) return;
    if (!this.#guide.admits(layouts.hashAfter(layout, from, to))) return;
    this.#work += this.#workPerPush;
    layouts.draftPush(layout, from, to);
    let child = layouts.findDraft();
    if (!child) {
      layouts.listDraft(this.#boxes);
      const estimate = this.#guide.estimate(this.#boxes, squares[to] ?? 0);
      if (estimate === LOST) return;
      child = layouts.keepDraft(estimate);
    } else if (layouts.stateOf(child, from) === SETTLED) return;
    const detour = 1 + layouts.estimateOf(child) - layouts.estimateOf(layout);
    const cost = bucket.cost + detour * this.#prices.push;
    if (cost >= this.limit) return;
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
    for (let trail = last; trail; trail = this.#trails[trail] ?? 0) {
      const place = this.#trails[trail + 1] ?? 0;
      pushes.push([this.#route.cells.squares[place >> 3] ?? 0, place & 3]);
    }
    return pushes.reverse();
  }
}
