import type { Position } from './position';
import { Threat } from './shapes';

/** Enough positions to check a known chain again, however little work is left. */
const LEAST_WORK = 300;

/** Looks for wins by a chain of fours, each of which leaves the other side one move, and for ways to stop them. */
export class Chains {
  readonly #position: Position;
  /** By hash: how many fours were not enough. */
  readonly #failed = new Map<number, number>();
  /** The fours of the chains found so far. Most defences fail to the same chain, so these are tried first. */
  readonly #proven = new Set<number>();
  #workLimit = 0;

  constructor(position: Position) {
    this.#position = position;
  }

  /** The first move of a chain for the side to move, if one is found within so many positions. */
  win(longest: number, work: number): number | undefined {
    this.#workLimit = this.#position.played + work;
    return this.#shortChain(longest);
  }

  /** The first `count` of these moves after which no chain is found for the other side. */
  defences(moves: readonly number[], count: number, longest: number, work: number): number[] {
    const end = this.#position.played + work;
    const safe: number[] = [];
    for (const move of moves) {
      const { played } = this.#position;
      this.#workLimit = played + Math.max(LEAST_WORK, (end - played) / 4);
      if (safe.length < count && this.#holds(move, longest)) safe.push(move);
    }
    return safe;
  }

  get #isSpent(): boolean {
    return this.#position.played >= this.#workLimit;
  }

  /** Short chains come first, so that one is not missed for the many long lines that lead nowhere. */
  #shortChain(longest: number): number | undefined {
    for (let length = 1; length < longest; length = Math.ceil(length * 1.5)) {
      const first = this.#chain(length);
      if (first !== undefined) return first;
    }
    return this.#chain(longest);
  }

  #chain(length: number): number | undefined {
    const position = this.#position;
    const { side, other, hash } = position;
    // A block can make a four in return, and then the chain goes on only by a four that blocks it.
    const blocks = position.threats(other, Threat.five);
    if (blocks.length > 1) return undefined;
    const fours = position.threats(side, Threat.four).filter((four) => four === (blocks[0] ?? four));
    const last = fours.find((four) => position.threatAt(side, four) >= Threat.twoFours);
    if (last !== undefined || length <= (this.#failed.get(hash) ?? 1)) return last;

    const goesOn = (): boolean => this.#chain(length - 1) !== undefined;
    const first = fours
      .sort((a, b) => Number(this.#proven.has(b)) - Number(this.#proven.has(a)))
      .find((four) => !this.#isSpent && this.#afterBlock(four, goesOn));
    if (first !== undefined) this.#proven.add(first);
    else if (!this.#isSpent) this.#failed.set(hash, length);
    return first;
  }

  /** A four only puts the question off until it has been blocked. */
  #holds(move: number, longest: number): boolean {
    const position = this.#position;
    const threat = position.threatAt(position.side, move);
    if (threat >= Threat.twoFours) return true;
    if (threat === Threat.four) return this.#afterBlock(move, () => this.#canHold(longest));
    position.play(move);
    const isSafe = this.#shortChain(longest) === undefined;
    position.undo(move);
    return isSafe;
  }

  #canHold(longest: number): boolean {
    const position = this.#position;
    if (position.countThreats(position.other, Threat.four) === 0) return true;
    const blocks = position.threats(position.other, Threat.five);
    if (blocks.length > 1) return false;
    const moves = blocks.length > 0 ? blocks : position.forcingPoints();
    return moves.some((move) => !this.#isSpent && this.#holds(move, longest));
  }

  #afterBlock(four: number, ask: () => boolean): boolean {
    const position = this.#position;
    position.play(four);
    const block = position.threats(position.other, Threat.five)[0] as number;
    position.play(block);
    const answer = ask();
    position.undo(block);
    position.undo(four);
    return answer;
  }
}
