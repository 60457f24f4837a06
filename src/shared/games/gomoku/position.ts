import { scramble } from '../../base/random';
import type { Side } from '../two-player/rules';

/** What a stone makes along one line. A further stone raises a shape by two, up to a five. */
const Shape = { none: 0, two: 1, openTwo: 2, three: 3, openThree: 4, four: 5, openFour: 6, five: 7 } as const;
const SHAPE_BITS = 3;
const SHAPE_WORTH = [0, 1, 3, 3, 8, 8, 30, 60];

/** How hard a stone forces the other side. From `twoFours` up, one block is not enough. */
export const Threat = { none: 0, four: 1, twoFours: 2, openFour: 3, five: 4 } as const;

/** A five through a point stays within so many steps of it. */
const REACH = 4;
/** A view is the points of one line within reach of its middle, a bit each. */
const VIEW_BITS = 2 * REACH + 1;

const knownShapes = new Int8Array(1 << (2 * VIEW_BITS)).fill(-1);

/** What a stone in the middle of a view makes. `blocked` has the other side's stones and what is off the board. */
function shapeOf(own: number, blocked: number): number {
  const key = (own << VIEW_BITS) | blocked;
  if (knownShapes[key] === -1) knownShapes[key] = findShape(own | (1 << REACH), blocked);
  return knownShapes[key];
}

function findShape(own: number, blocked: number): number {
  if (own & (own >> 1) & (own >> 2) & (own >> 3) & (own >> 4)) return Shape.five;
  const next: number[] = [];
  for (let point = 1; point < 1 << VIEW_BITS; point <<= 1) {
    if (!((own | blocked) & point)) next.push(shapeOf(own | point, blocked));
  }
  if (next.filter((shape) => shape === Shape.five).length > 1) return Shape.openFour;
  return Math.max(Shape.none, ...next.map((shape) => shape - 2));
}

function threatOf(shapes: number[]): number {
  if (shapes.includes(Shape.five)) return Threat.five;
  if (shapes.includes(Shape.openFour)) return Threat.openFour;
  return Math.min(Threat.twoFours, shapes.filter((shape) => shape === Shape.four).length);
}

/** Squared, so that shapes which meet at a point are worth more than they are apart. */
function worthOf(shapes: number[]): number {
  return shapes.reduce((sum, shape) => sum + SHAPE_WORTH[shape], 0) ** 2;
}

/** A star is the shapes on the four lines through a point, packed into one number. */
const STARS = Array.from({ length: 1 << (4 * SHAPE_BITS) }, (_, star) =>
  [0, 1, 2, 3].map((axis) => (star >> (axis * SHAPE_BITS)) % (1 << SHAPE_BITS)),
);
const STAR_THREATS = Uint8Array.from(STARS, threatOf);
const STAR_WORTHS = Int32Array.from(STARS, worthOf);

const AXES = 4;
const VIEW = (1 << VIEW_BITS) - 1;
const SHAPE = (1 << SHAPE_BITS) - 1;
const THREATS = Threat.five + 1;

/**
 * A board that keeps track of what a stone of either side would make on each empty point. Points are numbered with
 * a margin around the board, so that no step needs a bounds check.
 */
export class Position {
  /** The point of each square. */
  readonly points: readonly number[];
  side: Side = 0;
  other: Side = 1;
  hash = 0;
  /** How many stones have been played, those taken back included: the measure of work. */
  played = 0;

  readonly #steps: readonly number[];
  readonly #empty: Uint8Array;
  /** By point and axis: the view of what blocks side 0, and above it that of what blocks side 1. */
  readonly #views: Int32Array;
  /** By point and side. */
  readonly #stars: Uint16Array;
  /** By side and threat: on how many empty points it can be made. */
  readonly #threats = new Int32Array(2 * THREATS);
  /** By side: the worth of all empty points. */
  readonly #worths = new Int32Array(2);

  constructor(size: number, moves: readonly number[]) {
    const stride = size + REACH;
    const length = (size + 2 * REACH + 1) * stride;
    this.points = Array.from(
      { length: size * size },
      (_, square) => (Math.floor(square / size) + REACH) * stride + (square % size) + REACH,
    );
    this.#steps = [1, stride, stride + 1, stride - 1];
    this.#empty = new Uint8Array(length);
    this.#stars = new Uint16Array(length * 2);
    // Everything blocks both sides, until the points of the board are cleared.
    this.#views = new Int32Array(length * AXES).fill((VIEW << VIEW_BITS) | VIEW);
    for (const point of this.points) this.#toggle(point, (1 << VIEW_BITS) | 1);
    for (const point of this.points) this.#empty[point] = 1;
    for (const square of moves) this.play(this.points[square]);
  }

  play(point: number): void {
    this.played++;
    this.#empty[point] = 0;
    this.#tally(point, -1);
    this.#toggleStone(point);
    this.#changeSides();
  }

  /** `point` must be the last one played. */
  undo(point: number): void {
    this.#changeSides();
    this.#toggleStone(point);
    this.#empty[point] = 1;
    this.#tally(point, 1);
  }

  emptyPoints(): number[] {
    return this.points.filter((point) => this.#empty[point]);
  }

  touchesStone(point: number): boolean {
    return this.#steps.some((step) =>
      [point - step, point + step].some((next) => !this.#empty[next] && this.points.includes(next)),
    );
  }

  threatAt(side: Side, point: number): number {
    return STAR_THREATS[this.#stars[point * 2 + side]];
  }

  /** On how many points a side can make this threat or a greater one. */
  countThreats(side: Side, least: number): number {
    let count = 0;
    for (let threat = least; threat < THREATS; threat++) count += this.#threats[side * THREATS + threat];
    return count;
  }

  /** Where a side can make this threat or a greater one. */
  threats(side: Side, least: number): number[] {
    const found: number[] = [];
    for (let point = 0, count = this.countThreats(side, least); found.length < count; point++) {
      if (this.#empty[point] && this.threatAt(side, point) >= least) found.push(point);
    }
    return found;
  }

  /** Where either side can make a four. Every answer to an open three is among them. */
  forcingPoints(): number[] {
    const blocks = this.threats(this.other, Threat.four);
    return [...blocks, ...this.threats(this.side, Threat.four).filter((four) => !blocks.includes(four))];
  }

  /** What a move builds and what it spoils. */
  promise(point: number): number {
    return 3 * this.worthAt(this.side, point) + 2 * this.worthAt(this.other, point);
  }

  /** The most promising moves, best first. */
  bestPoints(count: number): number[] {
    const best: number[] = [];
    let least = 0;
    for (const point of this.points) {
      const promise = this.#empty[point] ? this.promise(point) : 0;
      if (promise <= least) continue;
      let place = Math.min(best.length, count - 1);
      for (; place > 0 && this.promise(best[place - 1]) < promise; place--) best[place] = best[place - 1];
      best[place] = point;
      if (best.length === count) least = this.promise(best[count - 1]);
    }
    return best;
  }

  worthAt(side: Side, point: number): number {
    return STAR_WORTHS[this.#stars[point * 2 + side]];
  }

  worth(side: Side): number {
    return this.#worths[side];
  }

  #changeSides(): void {
    const { side, other } = this;
    this.side = other;
    this.other = side;
  }

  #toggleStone(point: number): void {
    this.hash ^= scramble(point * 2 + this.side);
    this.#toggle(point, 1 << (this.other * VIEW_BITS));
  }

  /** Changes whom a point blocks, in every view that holds it. */
  #toggle(point: number, sides: number): void {
    for (let axis = 0; axis < AXES; axis++) {
      const step = this.#steps[axis];
      for (let bit = 0; bit < VIEW_BITS; bit++) {
        const middle = point + (REACH - bit) * step;
        const views = this.#views[middle * AXES + axis] ^ (sides << bit);
        this.#views[middle * AXES + axis] = views;
        if (!this.#empty[middle]) continue;
        const blocks0 = views & VIEW;
        const blocks1 = views >> VIEW_BITS;
        this.#setShape(0, middle, axis, shapeOf(blocks1 & ~blocks0, blocks0));
        this.#setShape(1, middle, axis, shapeOf(blocks0 & ~blocks1, blocks1));
      }
    }
  }

  #setShape(side: Side, point: number, axis: number, shape: number): void {
    const before = this.#stars[point * 2 + side];
    const after = (before & ~(SHAPE << (axis * SHAPE_BITS))) | (shape << (axis * SHAPE_BITS));
    if (after === before) return;
    this.#stars[point * 2 + side] = after;
    this.#tallyStar(side, before, -1);
    this.#tallyStar(side, after, 1);
  }

  #tally(point: number, change: number): void {
    this.#tallyStar(0, this.#stars[point * 2], change);
    this.#tallyStar(1, this.#stars[point * 2 + 1], change);
  }

  #tallyStar(side: Side, star: number, change: number): void {
    this.#threats[side * THREATS + STAR_THREATS[star]] += change;
    this.#worths[side] += change * STAR_WORTHS[star];
  }
}
