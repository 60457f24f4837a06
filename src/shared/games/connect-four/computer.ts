import { Random } from '../../random';
import type { Strength } from '../two-player/rules';
import { canWinAtOnce, positionAfter } from './bitboard';
import { Choice, type Clock } from './choice';
import { CONNECT_FOUR } from './rules';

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
  return open.find(isThreat) ?? (open[0] as number);
}
