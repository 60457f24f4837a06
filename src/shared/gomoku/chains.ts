import type { Position } from './position';
import { Threat } from './shapes';

/** Looks for wins by a chain of fours, each of which leaves the other side one move, and for ways to stop them. */
export class Chains {
  readonly #position: Position;
  /** By hash: how many fours were not enough. */
  readonly #failed = new Map<number, number>();
  #workLimit = 0;

  constructor(position: Position) {
    this.#position = position;
  }

  /** The first move of a shortest chain for the side to move, if one is found within so many positions. */
  win(longest: number, work: number): number | undefined {
    this.#workLimit = this.#position.played + work;
    for (let length = 1; length <= longest; length++) {
      const first = this.#chain(length);
      if (first !== undefined) return first;
    }
    return undefined;
  }

  /** Whether a move leaves the other side no chain. A four only puts the question off until it has been blocked. */
  holds(move: number, longest: number, work: number): boolean {
    this.#workLimit = this.#position.played + work;
    return this.#holds(move, longest);
  }

  get #spent(): boolean {
    return this.#position.played >= this.#workLimit;
  }

  #chain(length: number): number | undefined {
    const position = this.#position;
    const { side, other, hash } = position;
    const [five] = position.threats(side, Threat.five);
    if (five !== undefined) return five;
    // A block can make a four in return, and then the chain goes on only by a four that blocks it.
    const blocks = position.threats(other, Threat.five);
    if (blocks.length > 1) return undefined;
    const fours = position.threats(side, Threat.four).filter((four) => four === (blocks[0] ?? four));
    const last = fours.find((four) => position.threatAt(side, four) >= Threat.twoFours);
    if (last !== undefined || length <= (this.#failed.get(hash) ?? 1)) return last;

    const goesOn = (): boolean => this.#chain(length - 1) !== undefined;
    const first = fours.find((four) => !this.#spent && this.#afterBlock(four, goesOn));
    if (first === undefined && !this.#spent && fours.length > 0) this.#failed.set(hash, length);
    return first;
  }

  #holds(move: number, longest: number): boolean {
    const position = this.#position;
    const threat = position.threatAt(position.side, move);
    if (threat >= Threat.twoFours) return true;
    if (threat === Threat.four) return this.#afterBlock(move, () => this.#canHold(longest));
    position.play(move);
    const isSafe = this.#chain(1) === undefined && this.#chain(longest) === undefined;
    position.undo(move);
    return isSafe;
  }

  #canHold(longest: number): boolean {
    const position = this.#position;
    const blocks = position.threats(position.other, Threat.five);
    if (blocks.length > 1) return false;
    const moves = blocks.length > 0 ? blocks : position.forcingPoints();
    if (position.countThreats(position.other, Threat.four) === 0) return true;
    return moves.some((move) => !this.#spent && this.#holds(move, longest));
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
