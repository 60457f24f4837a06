const INDEX_BITS = 21;
/** The right half of a key leaves the bits from here up free. */
const AGE = 1 << 21;
const AGES = 512;
const UNBOUNDED = 0x7fff;

/**
 * Bounds on the scores of positions that have been searched. An entry is a whole key, so a match is never false, and
 * a lower and an upper bound. A new position takes the place of an old one.
 */
export class Transpositions {
  readonly #words = new Int32Array(4 << INDEX_BITS);
  #age = AGE;

  /** Entries of another age never match, so the memory seldom has to be wiped. */
  clear(): void {
    this.#age += AGE;
    if (this.#age < AGE * AGES) return;
    this.#words.fill(0);
    this.#age = AGE;
  }

  /** The entry of this position, which is made if there is none. It is good until the next call. */
  entry(keyLeft: number, keyRight: number): number {
    const words = this.#words;
    const hash = Math.imul(keyLeft ^ Math.imul(keyRight, 0x735a2d97), 0x9e3779b1);
    const entry = (hash >>> (32 - INDEX_BITS)) << 2;
    if (words[entry] !== keyLeft || words[entry + 1] !== (keyRight | this.#age)) {
      words[entry] = keyLeft;
      words[entry + 1] = keyRight | this.#age;
      words[entry + 2] = -UNBOUNDED;
      words[entry + 3] = UNBOUNDED;
    }
    return entry;
  }

  atLeast(entry: number): number {
    return this.#words[entry + 2] as number;
  }

  atMost(entry: number): number {
    return this.#words[entry + 3] as number;
  }

  /** Keeps what a search for `target` found. */
  record(entry: number, bound: number, target: number): void {
    this.#words[entry + (bound >= target ? 2 : 3)] = bound;
  }
}
