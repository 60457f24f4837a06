import { OverBudget } from '../../solver/budget';
import { positionAfter, SQUARES } from './bitboard';
import { POINT } from './estimate';
import { Search } from './search';
import { narrow } from './solve';

/** Milliseconds. A test can make the time depend on the positions searched. */
export type Clock = (positions: number) => number;

/** A choice between columns, which has an answer whenever its search is cut short. */
export class Choice {
  best: number;
  readonly #search = new Search();
  readonly #moves: readonly number[];
  readonly #columns: readonly number[];
  /** Of the deepest search that has ended. */
  #score = 0;
  /** No deeper search can find a better column. */
  #isSettled = false;

  /** Of equal columns, the first is chosen. */
  constructor(moves: readonly number[], columns: readonly number[]) {
    this.#moves = moves;
    this.#columns = columns;
    this.best = columns[0] as number;
  }

  /** A column whose estimate is within `margin` of the best counts as equal to it. */
  lookAhead(depth: number, margin: number): void {
    this.#search.restart(this.#moves.length + depth);
    let [least, most, guess] = [-Infinity, Infinity, this.#score];
    while (least < most) {
      const target = Math.max(guess, least + 1);
      guess = this.#improve(target);
      if (guess >= target) least = guess;
      else most = guess;
    }
    this.#score = least;
    const isExact = Math.abs(least) >= POINT;
    this.#takeFirst(this.#columns, isExact ? least : least - margin);
    const loses = (column: number): boolean => this.#bound(column, 1 - POINT) <= -POINT;
    this.#isSettled = isExact || this.#columns.every((column) => column === this.best || loses(column));
  }

  deepen(clock: Clock, deadline: number): void {
    this.#until(clock, deadline, () => {
      for (let depth = 2; !this.#isSettled && this.#moves.length + depth < SQUARES; depth++) {
        this.lookAhead(depth, 0);
      }
    });
  }

  /** If time runs out, the choice is the best that has been proved so far. */
  solve(clock: Clock, deadline: number): void {
    if (this.#isSettled) return;
    this.#until(clock, deadline, () => {
      this.#search.restart(SQUARES);
      const score = narrow(this.#moves.length, (target) => this.#improve(target));
      this.#takeFirst(this.#columns, score);
    });
  }

  #until(clock: Clock, deadline: number, think: () => void): void {
    this.#search.isOutOfTime = () => clock(this.#search.positions) >= deadline;
    try {
      think();
    } catch (error) {
      if (!(error instanceof OverBudget)) throw error;
    }
  }

  /** The choice changes only for a column that reaches a target which it misses. */
  #improve(target: number): number {
    const rank = (column: number): number => (column === this.best ? -1 : Math.abs(column - 3));
    const likeliestFirst = this.#columns.toSorted((a, b) => rank(a) - rank(b));
    return this.#takeFirst(likeliestFirst, target);
  }

  /** Chooses the first column to reach the target, if any does. Returns a bound, as `Search.bound` does. */
  #takeFirst(columns: readonly number[], target: number): number {
    let most = -Infinity;
    for (const column of columns) {
      most = Math.max(most, this.#bound(column, target));
      if (most < target) continue;
      this.best = column;
      break;
    }
    return most;
  }

  #bound(column: number, target: number): number {
    return 0 - this.#search.bound(positionAfter([...this.#moves, column]), 1 - target);
  }
}
