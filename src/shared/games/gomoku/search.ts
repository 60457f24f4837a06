import type { Position } from './position';
import { Threat } from './shapes';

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
    let best = moves[0] as number;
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
