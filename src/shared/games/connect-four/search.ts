import { OverBudget } from '../../solver/budget';
import {
  canWinAtOnce,
  columnLeft,
  columnRight,
  estimate,
  landingsLeft,
  landingsRight,
  POINT,
  type Position,
  SQUARES,
  sizeOf,
  threatsLeft,
  threatsRight,
} from './bitboard';

const EDGES_FIRST = [6, 0, 5, 1, 4, 2, 3];
const POSITIONS_PER_CHECK = 1024;

/** The score of winning with the next disc when so many have been played: the sooner, the higher. */
function winAfter(discs: number): number {
  return ((SQUARES + 1 - discs) >> 1) * POINT;
}

/** Alpha-beta with a null window. Scores are for the side to move. */
export class Search {
  /** How many have been searched, over all calls. */
  positions = 0;
  /** Asked now and then. When it says so, the search throws `OverBudget`. */
  isOutOfTime = (): boolean => false;
  #horizon = SQUARES;
  readonly #known = new Transpositions();
  /** Eight places for each number of discs, for the moves that are being tried there. */
  readonly #moves = new Int32Array(8 * SQUARES);

  /** Forgets every position. From now on, one with `horizon` discs is estimated; `SQUARES` makes scores exact. */
  restart(horizon: number): void {
    this.#horizon = horizon;
    this.#known.clear();
  }

  /** If the result reaches `target`, the score is at least the result. If not, it is at most the result. */
  bound(position: Position, target: number): number {
    const { ownLeft, ownRight, allLeft, allRight, discs } = position;
    if (discs === SQUARES) return 0;
    if (discs >= this.#horizon || !canWinAtOnce(position)) {
      // A target that came of a division would make the whole search use floating point.
      return this.#search(ownLeft, ownRight, allLeft, allRight, discs, target | 0);
    }
    this.positions++;
    return winAfter(discs);
  }

  /** The side to move has no win at once, since no move that allows one is tried. */
  #search(
    ownLeft: number,
    ownRight: number,
    allLeft: number,
    allRight: number,
    discs: number,
    target: number,
  ): number {
    if (++this.positions % POSITIONS_PER_CHECK === 0 && this.isOutOfTime()) throw new OverBudget('time');
    if (discs >= this.#horizon) return estimate(ownLeft, ownRight, allLeft, allRight, discs);

    const otherLeft = ownLeft ^ allLeft;
    const otherRight = ownRight ^ allRight;
    const dangerLeft = threatsLeft(otherLeft, otherRight) & ~allLeft;
    const dangerRight = threatsRight(otherLeft, otherRight) & ~allRight;
    // A safe move blocks the threat that can be played, if there is one, and does not lie just under another.
    let safeLeft = landingsLeft(allLeft);
    let safeRight = landingsRight(allRight);
    const toBlock = sizeOf(safeLeft & dangerLeft, safeRight & dangerRight);
    safeLeft &= ~(dangerLeft >> 1) & (toBlock > 0 ? dangerLeft : -1);
    safeRight &= ~(dangerRight >> 1) & (toBlock > 0 ? dangerRight : -1);
    // `0 - x` is never the -0 that `-x` can be, which is no whole number to the compiler.
    if (toBlock > 1 || (safeLeft | safeRight) === 0) return 0 - winAfter(discs + 1);
    if (discs >= SQUARES - 2) return 0;

    // Neither side wins with its next disc, which bounds the score both ways.
    let best = 0 - winAfter(discs + 3);
    if (best >= target) return best;
    if (winAfter(discs + 2) < target) return winAfter(discs + 2);

    const known = this.#known;
    // No two positions have the same sum.
    const keyLeft = ownLeft + allLeft;
    const keyRight = ownRight + allRight;
    const entry = known.entry(keyLeft, keyRight);
    if (known.atLeast(entry) >= target) return known.atLeast(entry);
    if (known.atMost(entry) < target) return known.atMost(entry);

    const first = 8 * discs;
    let end = this.#listMoves(first, ownLeft, ownRight, allLeft, allRight, safeLeft, safeRight);
    while (end > first && best < target) {
      const column = this.#moves[--end] & 7;
      const nextLeft = allLeft | (safeLeft & columnLeft(column));
      const nextRight = allRight | (safeRight & columnRight(column));
      best = Math.max(
        best,
        0 - this.#search(otherLeft, otherRight, nextLeft, nextRight, discs + 1, 1 - target),
      );
    }
    // The searches above may have given the entry to another position.
    known.record(known.entry(keyLeft, keyRight), best, target);
    return best;
  }

  /** Sorts the safe columns into `#moves`, and returns their end. The last leaves the most threats. */
  #listMoves(
    first: number,
    ownLeft: number,
    ownRight: number,
    allLeft: number,
    allRight: number,
    safeLeft: number,
    safeRight: number,
  ): number {
    const moves = this.#moves;
    const isForced = sizeOf(safeLeft, safeRight) === 1;
    let end = first;
    for (let index = 0; index < EDGES_FIRST.length; index++) {
      const column = EDGES_FIRST[index];
      const left = ownLeft | (safeLeft & columnLeft(column));
      const right = ownRight | (safeRight & columnRight(column));
      if (left === ownLeft && right === ownRight) continue;
      const threats = isForced
        ? 0
        : sizeOf(threatsLeft(left, right) & ~allLeft, threatsRight(left, right) & ~allRight);
      let place = end++;
      for (; place > first && moves[place - 1] >> 3 > threats; place--) {
        moves[place] = moves[place - 1];
      }
      moves[place] = (threats << 3) | column;
    }
    return end;
  }
}

/**
 * The score with best play, in a game that has not ended: 0 for a tie, 22 less the winner's discs if the side to move
 * wins, and the negative of that if it loses.
 */
export function solve(search: Search, position: Position): number {
  search.restart(SQUARES);
  return narrow(position.discs, (target) => search.bound(position, target)) / POINT;
}

/** Closes in on the exact score of a position with so many discs, from bounds such as `Search.bound` gives. */
export function narrow(discs: number, bound: (target: number) => number): number {
  let least = 0 - winAfter(discs + 1) / POINT;
  let most = winAfter(discs) / POINT;
  while (least < most) {
    // To ask about a quick win or loss takes only a shallow search, so the questions start far from a tie.
    const middle = (least + most) >> 1;
    const toBeat = middle <= 0 ? Math.min(middle, Math.trunc(least / 2)) : Math.max(middle, most >> 1);
    const found = bound((toBeat + 1) * POINT) / POINT;
    if (found > toBeat) least = found;
    else most = found;
  }
  return least * POINT;
}

const INDEX_BITS = 21;
/** The right half of a key leaves the bits from here up free. */
const AGE = 1 << 21;
const AGES = 512;
const UNBOUNDED = 0x7fff;

/**
 * Bounds on the scores of positions that have been searched. An entry is a whole key, so a match is never false, and
 * a lower and an upper bound. A new position takes the place of an old one, so unlike a `PositionTable` it never
 * grows or probes.
 */
class Transpositions {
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
    return this.#words[entry + 2];
  }

  atMost(entry: number): number {
    return this.#words[entry + 3];
  }

  /** Keeps what a search for `target` found. */
  record(entry: number, bound: number, target: number): void {
    this.#words[entry + (bound >= target ? 2 : 3)] = bound;
  }
}
