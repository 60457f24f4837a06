import { isPush, type Step, vectorOf } from '../direction';
import { markedSquares } from '../grid';
import type { Level } from '../level';

/** Scatters the bits of a number. */
export function mix(value: number, seed: number): number {
  const spread = Math.imul(value ^ (value >>> 16) ^ seed, 0x85ebca6b);
  const again = Math.imul(spread ^ (spread >>> 13), 0xc2b2ae35);
  return again ^ (again >>> 16);
}

/** Two 32-bit hashes as the 53 bits that a number holds. */
export function combine(low: number, high: number): number {
  return (low >>> 0) + (high >>> 11) * 2 ** 32;
}

const LOW_SEED = 0x1b873593;
const HIGH_SEED = 0x2c1b3c6d;

/** The same as a trace's `boxesHash`. */
export function hashOfBoxes(boxes: Uint8Array): number {
  let [low, high] = [0, 0];
  for (const square of markedSquares(boxes)) {
    low ^= mix(square, LOW_SEED);
    high ^= mix(square, HIGH_SEED);
  }
  return combine(low, high);
}

/** Follows moves that are known to be legal, with a hash in place of the boxes, so that whole trees are cheap to compare. */
export class Trace {
  player: number;
  pushes = 0;
  boxesOnGoals = 0;
  readonly #level: Level;
  /** Where a box that has just moved is, in steps from the player: ahead when pushed, behind when pulled. */
  readonly #boxSide: 1 | -1;
  #low = 0;
  #high = 0;

  constructor(level: Level, isReverse: boolean) {
    this.#level = level;
    this.#boxSide = isReverse ? -1 : 1;
    this.player = level.player;
    for (const square of markedSquares(isReverse ? level.goals : level.boxes)) this.#toggleBox(square, 1);
  }

  get boxesHash(): number {
    return combine(this.#low, this.#high);
  }

  enter(step: Step): void {
    const offset = this.#offsetOf(step);
    this.player += offset;
    if (isPush(step)) this.#moveBox(offset, 1);
  }

  leave(step: Step): void {
    const offset = this.#offsetOf(step);
    if (isPush(step)) this.#moveBox(offset, -1);
    this.player -= offset;
  }

  #offsetOf(step: Step): number {
    const vector = vectorOf(step);
    return vector[0] + vector[1] * this.#level.stride;
  }

  #moveBox(offset: number, sign: number): void {
    const arrival = this.player + this.#boxSide * offset;
    this.#toggleBox(arrival, sign);
    this.#toggleBox(arrival - offset, -sign);
    this.pushes += sign;
  }

  #toggleBox(square: number, sign: number): void {
    this.#low ^= mix(square, LOW_SEED);
    this.#high ^= mix(square, HIGH_SEED);
    if (this.#level.goals[square]) this.boxesOnGoals += sign;
  }
}
