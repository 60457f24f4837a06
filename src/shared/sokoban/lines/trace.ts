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

/** Gives `hashOfBoxes` for one position after another, looking closely only at the squares that have changed. */
export class BoxWatcher {
  /** 1 for floor that had no box when last seen. */
  readonly free: Uint8Array;
  readonly #latest: Uint8Array;
  /** Four squares to a number. */
  readonly #latestWords: Int32Array;
  readonly #knownWords: Int32Array;
  readonly #floor: Uint8Array;
  #low = 0;
  #high = 0;

  constructor({ floor, size }: Level) {
    this.free = floor.slice();
    this.#floor = floor;
    this.#knownWords = new Int32Array(Math.ceil(size / 4));
    this.#latestWords = this.#knownWords.slice();
    this.#latest = new Uint8Array(this.#latestWords.buffer);
  }

  see(boxes: Uint8Array): number {
    const latest = this.#latestWords;
    const known = this.#knownWords;
    this.#latest.set(boxes);
    for (let word = 0; word < known.length; word++) {
      if (known[word] === latest[word]) continue;
      known[word] = latest[word];
      for (let square = word * 4; square < word * 4 + 4; square++) {
        if (!this.#floor[square] || this.free[square] !== boxes[square]) continue;
        this.free[square] ^= 1;
        this.#low ^= mix(square, LOW_SEED);
        this.#high ^= mix(square, HIGH_SEED);
      }
    }
    return combine(this.#low, this.#high);
  }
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
