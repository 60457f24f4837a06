import { type Position, Threat } from './position';

const WIN = 1_000_000;
/** Scores beyond this are wins, less a point for each move that they take. */
const DECIDED = WIN - 1000;
/** How many moves are tried where there is no threat to answer. */
const WIDTH = 8;
/** Moves after these have to prove themselves in a shallower search. */
const EARLY_MOVES = 3;

/** Alpha-beta search in which the answer to a threat costs no depth, so that lines of threats are followed far. */
export class Search {
  readonly #position: Position;
  readonly #workLimit: number;
  /** By hash: the move that was best last time. */
  readonly #bestMoves = new Map<number, number>();

  constructor(position: Position, work: number) {
    this.#position = position;
    this.#workLimit = position.played + work;
  }

  /** Searches ever deeper until the work is spent. Of equal moves, the earlier is chosen. */
  best(moves: readonly number[], deepest: number): number {
    let best = moves[0];
    for (let depth = 1; depth <= deepest && moves.length > 1; depth++) {
      let alpha = -DECIDED;
      for (const move of withFirst(best, moves)) {
        const score = this.#scoreMove(move, depth - 1, alpha, WIN, 0);
        // If every move so far has lost, this one at least is not known to.
        if (this.#position.played >= this.#workLimit) return alpha > -DECIDED ? best : move;
        if (score > alpha) [best, alpha] = [move, score];
      }
      if (Math.abs(alpha) >= DECIDED) break;
    }
    return best;
  }

  #scoreMove(move: number, depth: number, alpha: number, beta: number, ply: number): number {
    this.#position.play(move);
    const score = -this.#score(depth, -beta, -alpha, ply + 1);
    this.#position.undo(move);
    return score;
  }

  #score(depth: number, alpha: number, beta: number, ply: number): number {
    const position = this.#position;
    const { side, other, hash } = position;
    if (position.countThreats(side, Threat.five) > 0) return WIN - ply;
    const [block] = position.threats(other, Threat.five);
    if (block !== undefined) return this.#scoreMove(block, depth, alpha, beta, ply);
    if (position.countThreats(side, Threat.twoFours) > 0) return WIN - ply - 2;
    if (position.played >= this.#workLimit) return 0;

    const isThreatened = position.countThreats(other, Threat.twoFours) > 0;
    // The side to move gets to use its points first, so they count for more.
    if (depth <= 0 && !isThreatened) return 3 * position.worth(side) - 2 * position.worth(other);
    const moves = isThreatened ? this.#answers(depth) : position.bestPoints(WIDTH);
    if (moves.length === 0) return 0;

    let best = -WIN;
    for (const [index, move] of withFirst(this.#bestMoves.get(hash), moves).entries()) {
      const left = isThreatened && position.threatAt(side, move) === Threat.none ? depth : depth - 1;
      const floor = Math.max(alpha, best);
      const isLate = !isThreatened && index >= EARLY_MOVES && left > 1 && best > -DECIDED;
      const isDull = isLate && this.#scoreMove(move, left - 2, floor, floor + 1, ply) <= floor;
      const score = isDull ? floor : this.#scoreMove(move, left, floor, beta, ply);
      if (score > floor && depth > 0) this.#bestMoves.set(hash, move);
      best = Math.max(best, score);
      if (best >= beta) break;
    }
    return best;
  }

  /** Once the depth is spent only blocks are tried, or fours could put off the threat for a very long time. */
  #answers(depth: number): number[] {
    const position = this.#position;
    const moves = depth > 0 ? position.forcingPoints() : position.threats(position.other, Threat.four);
    return moves.sort((a, b) => position.promise(b) - position.promise(a));
  }
}

function withFirst(first: number | undefined, moves: readonly number[]): readonly number[] {
  return first !== undefined && moves.includes(first)
    ? [first, ...moves.filter((move) => move !== first)]
    : moves;
}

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
    const block = position.threats(position.other, Threat.five)[0];
    position.play(block);
    const answer = ask();
    position.undo(block);
    position.undo(four);
    return answer;
  }
}
