import { Random } from '../../base/random';
import { OverBudget } from '../../solver/budget';
import type { Strength } from '../two-player/rules';
import { canWinAtOnce, POINT, positionAfter, SQUARES } from './bitboard';
import { CONNECT_FOUR } from './rules';
import { narrow, Search } from './search';

/** `depth` is in discs. The margin varies the games, and makes the weaker strengths careless. */
const LIMITS = {
  1: { depth: 1, margin: 6 },
  2: { depth: 2, margin: 3 },
  3: { depth: 6, margin: 2 },
  4: { depth: 10, margin: 1 },
};

const THINKING_MS = 3000;
/** How much of that goes on a move to fall back on, before the attempt to solve. */
const DEEPENING_MS = 500;
/** With fewer discs there is little hope of solving, so all the time goes on depth. */
const SOLVABLE_DISCS = 4;

/** The computer's column, in a game that has not ended. */
export function chooseMove(
  moves: readonly number[],
  strength: Strength,
  seed: number,
  clock: Clock = Date.now,
): number {
  const started = clock(0);
  const open = openColumns(moves, new Random(seed + moves.length));
  const win = open.find((column) => isWon([...moves, column]));
  if (win !== undefined) return win;
  const columns = open.filter((column) => strength === 1 || !canWinAtOnce(positionAfter([...moves, column])));
  if (columns.length <= 1) return columns[0] ?? lastStand(moves, open);

  const choice = new Choice(moves, columns);
  if (strength === 5) {
    choice.deepen(clock, started + (moves.length < SOLVABLE_DISCS ? THINKING_MS : DEEPENING_MS));
    choice.solve(clock, started + THINKING_MS);
  } else {
    choice.lookAhead(LIMITS[strength].depth, LIMITS[strength].margin);
  }
  return choice.best;
}

/** In random order, which decides between equal moves. */
function openColumns(moves: readonly number[], random: Random): number[] {
  const table = CONNECT_FOUR.tableAfter(moves);
  const columns: number[] = [];
  for (let column = 0; column < CONNECT_FOUR.width; column++) {
    if (!CONNECT_FOUR.refusal(table, column)) columns.splice(random.below(columns.length + 1), 0, column);
  }
  return columns;
}

function isWon(moves: readonly number[]): boolean {
  return Boolean(CONNECT_FOUR.tableAfter(moves).ending?.lines.length);
}

/** Every move loses at once, but to block one threat leaves the opponent another to find. */
function lastStand(moves: readonly number[], open: readonly number[]): number {
  const isThreat = (column: number): boolean =>
    open.some((other) => other !== column && isWon([...moves, other, column]));
  return open.find(isThreat) ?? open[0];
}

/** Milliseconds. A test can make the time depend on the positions searched. */
export type Clock = (positions: number) => number;

/** A choice between columns, which has an answer whenever its search is cut short. */
class Choice {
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
    this.best = columns[0];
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
