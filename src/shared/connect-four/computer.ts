import { Random } from '../random';
import { OverBudget } from '../solver/budget';
import type { Strength } from '../two-player/rules';
import { canWinAtOnce, positionAfter, SQUARES } from './bitboard';
import { POINT } from './estimate';
import { CONNECT_FOUR } from './rules';
import { Search } from './search';
import { narrow } from './solve';

/** `depth` is in discs. A move whose estimate is within `margin` of the best counts as equal to it. */
const LIMITS = {
  1: { depth: 1, margin: 6 },
  2: { depth: 2, margin: 3 },
  3: { depth: 5, margin: 2 },
  4: { depth: 10, margin: 1 },
};

const THINKING_MS = 3000;
/** How much of that goes on a move to fall back on, before the attempt to solve. */
const DEEPENING_MS = 500;
/** With fewer discs there is little hope of solving, and all the time goes on depth. */
const SOLVABLE_DISCS = 4;

/** Milliseconds. A test can make time depend on the positions searched. */
type Clock = (positions: number) => number;

/** The computer's column, in a game that has not ended. */
export function chooseMove(
  moves: readonly number[],
  strength: Strength,
  seed: number,
  clock: Clock = Date.now,
): number {
  const started = clock(0);
  const columns = openColumns(moves, new Random(seed + moves.length));
  const win = columns.find((column) => CONNECT_FOUR.tableAfter([...moves, column]).ending);
  if (win !== undefined) return win;
  const safe =
    strength === 1 ? columns : columns.filter((column) => !canWinAtOnce(positionAfter([...moves, column])));
  if (safe.length <= 1) return safe[0] ?? lastStand(moves, columns);

  const choice = new Choice(moves, safe);
  if (strength === 5) {
    const { search } = choice;
    const within = (milliseconds: number, think: () => void): void => {
      search.isOutOfTime = () => clock(search.positions) - started >= milliseconds;
      try {
        think();
      } catch (error) {
        if (!(error instanceof OverBudget)) throw error;
      }
    };
    within(moves.length < SOLVABLE_DISCS ? THINKING_MS : DEEPENING_MS, () => choice.deepen());
    within(THINKING_MS, () => choice.solve());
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

/** Every move loses at once, but to block one threat leaves the opponent another to find. */
function lastStand(moves: readonly number[], columns: readonly number[]): number {
  const isThreat = (column: number): boolean =>
    columns.some(
      (other) => other !== column && CONNECT_FOUR.tableAfter([...moves, other, column]).ending?.lines.length,
    );
  return columns.find(isThreat) ?? (columns[0] as number);
}

/** A choice between columns, which has an answer whenever its search is cut short. */
class Choice {
  readonly search = new Search();
  best: number;
  #score = 0;
  readonly #moves: readonly number[];
  readonly #columns: readonly number[];

  constructor(moves: readonly number[], columns: readonly number[]) {
    this.#moves = moves;
    this.#columns = columns;
    this.best = columns[0] as number;
  }

  lookAhead(depth: number, margin: number): void {
    this.search.restart(this.#moves.length + depth);
    let [least, most, guess] = [-Infinity, Infinity, this.#score];
    while (least < most) {
      const target = Math.max(guess, least + 1);
      guess = this.#bound(target);
      if (guess >= target) least = guess;
      else most = guess;
    }
    this.#score = least;
    this.#bound(Math.abs(least) < POINT ? least - margin : least, this.#columns);
  }

  deepen(): void {
    for (let depth = 2; this.#moves.length + depth < SQUARES && Math.abs(this.#score) < POINT; depth++) {
      this.lookAhead(depth, 0);
    }
  }

  solve(): void {
    if (Math.abs(this.#score) >= POINT) return;
    this.search.restart(SQUARES);
    this.#bound(
      narrow(this.#moves.length, (target) => this.#bound(target)),
      this.#columns,
    );
  }

  /** As `Search.bound`. The first of `columns` to reach the target becomes the best. */
  #bound(target: number, columns: Iterable<number> = new Set([this.best, ...this.#columns])): number {
    let most = -Infinity;
    for (const column of columns) {
      most = Math.max(most, 0 - this.search.bound(positionAfter([...this.#moves, column]), 1 - target));
      if (most < target) continue;
      this.best = column;
      break;
    }
    return most;
  }
}
