import type { MoveLimits } from '../../board/macro-moves';
import type { MoveList } from '../../board/move-list';
import type { Advice } from './advice';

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
