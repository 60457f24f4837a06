import { SquareSet } from '../../../sokoban/deadlocks/square-set';
import { FAR } from '../../board/distances';
import { DROPPED, type MoveLimits, type MoveList, STAY } from '../../board/macro-moves';
import type { SolverContext } from '../context';

/** What gives a search its character: its features and its advisors. */
export interface Guide {
  /** No score is this high. */
  readonly scoreLimit: number;
  /** For a guide that would rather be quick than see every move. */
  readonly moveLimits?: MoveLimits;
  /** Scores every move of the position on the board, `STAY` too, and offers the promising ones as advice. */
  rate(moves: MoveList, advice: Advice): void;
  /** The cell of the feature space that a score falls in, as a whole number. */
  cellOf(score: number): number;
  /** Whether the position on the board, though not lost, is of no use. The corrals are surveyed. */
  rejects?(movedTo: number): boolean;
}

/** A feature of which less is better, as a digit of a score in base `radix`. */
export function fewer(count: number, radix: number): number {
  return count < radix ? radix - 1 - count : 0;
}

export const MAX_ADVISORS = 7;
/** If an advisor's first choice proves lost, its next takes over. */
export const CHOICES = 3;

/** The moves that the advisors like best in one position. */
export class Advice {
  readonly #moves = new Int32Array(MAX_ADVISORS * CHOICES);
  readonly #merits = new Float64Array(MAX_ADVISORS * CHOICES);

  clear(): void {
    this.#moves.fill(STAY);
    this.#merits.fill(Number.NEGATIVE_INFINITY);
  }

  /** The advisor's choice of that rank, or `STAY` if it has none. */
  choiceOf(advisor: number, rank: number): number {
    return this.#moves[advisor * CHOICES + rank];
  }

  /** Whether a move of that merit would become the advisor's first choice. */
  wouldLead(advisor: number, merit: number): boolean {
    return merit > this.#merits[advisor * CHOICES];
  }

  offer(advisor: number, move: number, merit: number): void {
    const moves = this.#moves;
    const merits = this.#merits;
    const first = advisor * CHOICES;
    let slot = first + CHOICES - 1;
    if (merit <= merits[slot]) return;
    for (; slot > first && merit > merits[slot - 1]; slot--) {
      moves[slot] = moves[slot - 1];
      merits[slot] = merits[slot - 1];
    }
    moves[slot] = move;
    merits[slot] = merit;
  }
}

const TRIES_PER_BOX = 4;

/** Advises a move that lets the player get at another box in a new way. */
export class Explorer {
  readonly #context: SolverContext;
  readonly #pulls: boolean;
  readonly #reach: SquareSet;

  constructor(context: SolverContext, pulls: boolean) {
    this.#context = context;
    this.#pulls = pulls;
    this.#reach = new SquareSet(context.level);
  }

  /** Looks only at the moves that score at least `lowestScore`. */
  advise(moves: MoveList, advice: Advice, advisor: number, lowestScore: number): void {
    const { board, corrals, distances } = this.#context;
    if (corrals.count === 0) return;
    for (let first = 1, end = 1; first < moves.count; first = end) {
      const box = moves.boxOf(first);
      const from = board.squares[box];
      while (end < moves.count && moves.boxOf(end) === box) end++;
      if (!this.#touchesCorral(from)) continue;
      const wayBack = this.#pulls ? null : distances.pushesTo(from);
      for (let tries = 0, ceiling = Number.POSITIVE_INFINITY; tries < TRIES_PER_BOX; tries++) {
        let best = 0;
        let bestScore = DROPPED;
        for (let move = first; move < end; move++) {
          const score = moves.scoreOf(move);
          if (score <= bestScore || score >= ceiling || wayBack?.[moves.targetOf(move)] === FAR) continue;
          best = move;
          bestScore = score;
        }
        if (best === 0 || bestScore < lowestScore || !advice.wouldLead(advisor, bestScore)) break;
        if (this.#opensMove(from, moves.stances[best])) advice.offer(advisor, best, bestScore);
        ceiling = bestScore;
      }
    }
  }

  #touchesCorral(square: number): boolean {
    const { board, corrals } = this.#context;
    for (let side = 0; side < 4; side++) if (corrals.numbers[board.playerOf(square * 4 + side)]) return true;
    return false;
  }

  #opensMove(from: number, stance: number): boolean {
    const { board, corrals, effort } = this.#context;
    const { boxes, squares, level, offsets } = board;
    const reach = this.#reach;
    boxes[from] = 0;
    boxes[stance >> 2] = 1;
    reach.flood(board.playerOf(stance), level.floor, boxes);
    let opens = false;
    for (let box = 0; box < squares.length && !opens; box++) {
      const square = squares[box];
      for (let side = 0; side < 4 && square > 0 && square !== from; side++) {
        const offset = offsets[side];
        const entered = this.#pulls ? square + 2 * offset : square - offset;
        if (
          reach.marks[square + offset] &&
          corrals.numbers[square + offset] &&
          level.floor[entered] &&
          !boxes[entered]
        )
          opens = true;
      }
    }
    boxes[stance >> 2] = 0;
    boxes[from] = 1;
    effort.spend(reach.size + squares.length * 2);
    return opens;
  }
}
