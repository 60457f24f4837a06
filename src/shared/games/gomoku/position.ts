import { scramble } from '../../random';
import type { Side } from '../two-player/rules';
import * as shapes from './shapes';

// Read once: the test runner calls a getter at each use of an import, which slows a search several times over.
const { REACH, SHAPE_BITS, STAR_THREATS, STAR_WORTHS, shapeOf, Threat, VIEW_BITS } = shapes;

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
    for (const square of moves) this.play(this.points[square] as number);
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
    return STAR_THREATS[this.#stars[point * 2 + side] as number] as number;
  }

  /** On how many points a side can make this threat or a greater one. */
  countThreats(side: Side, least: number): number {
    let count = 0;
    for (let threat = least; threat < THREATS; threat++)
      count += this.#threats[side * THREATS + threat] as number;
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
      for (; place > 0 && this.promise(best[place - 1] as number) < promise; place--)
        best[place] = best[place - 1] as number;
      best[place] = point;
      if (best.length === count) least = this.promise(best[count - 1] as number);
    }
    return best;
  }

  worthAt(side: Side, point: number): number {
    return STAR_WORTHS[this.#stars[point * 2 + side] as number] as number;
  }

  worth(side: Side): number {
    return this.#worths[side] as number;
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
      const step = this.#steps[axis] as number;
      for (let bit = 0; bit < VIEW_BITS; bit++) {
        const middle = point + (REACH - bit) * step;
        const views = (this.#views[middle * AXES + axis] as number) ^ (sides << bit);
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
    const before = this.#stars[point * 2 + side] as number;
    const after = (before & ~(SHAPE << (axis * SHAPE_BITS))) | (shape << (axis * SHAPE_BITS));
    if (after === before) return;
    this.#stars[point * 2 + side] = after;
    this.#tallyStar(side, before, -1);
    this.#tallyStar(side, after, 1);
  }

  #tally(point: number, change: number): void {
    this.#tallyStar(0, this.#stars[point * 2] as number, change);
    this.#tallyStar(1, this.#stars[point * 2 + 1] as number, change);
  }

  #tallyStar(side: Side, star: number, change: number): void {
    (this.#threats[side * THREATS + (STAR_THREATS[star] as number)] as number) += change;
    (this.#worths[side] as number) += change * (STAR_WORTHS[star] as number);
  }
}
