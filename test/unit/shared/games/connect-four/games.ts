import fc from 'fast-check';
import { Random } from '../../../../../src/shared/base/random';
import { CONNECT_FOUR } from '../../../../../src/shared/games/connect-four/rules';

export function movesOf(text: string) {
  return [...text].map((digit) => Number(digit) - 1);
}

export function legalMoves(moves: number[]) {
  const table = CONNECT_FOUR.tableAfter(moves);
  return [0, 1, 2, 3, 4, 5, 6].filter((column) => !CONNECT_FOUR.refusal(table, column));
}

export function winningMoves(moves: number[]) {
  return legalMoves(moves).filter(
    (column) => CONNECT_FOUR.tableAfter([...moves, column]).ending?.lines.length,
  );
}

/** Random moves that do not end the game. When `careful`, they do not let the other side end it either. */
function randomGame(random: Random, length: number, careful: boolean) {
  let moves: number[] = [];
  while (moves.length < length) {
    const next = [...moves, random.pick(legalMoves(moves))];
    if (!CONNECT_FOUR.tableAfter(next).ending && !(careful && winningMoves(next).length)) moves = next;
    else if (random.below(12) === 0) moves = moves.slice(0, -1 - random.below(6));
  }
  return moves;
}

export function games(min: number, max: number, careful = false) {
  return fc
    .tuple(fc.nat(), fc.integer({ min, max }))
    .map(([seed, length]) => randomGame(new Random(seed), length, careful));
}

/** By the rules alone, with no pruning. */
export function minimax(moves: number[], seen = new Map<string, number>()): number {
  const { squares, ending } = CONNECT_FOUR.tableAfter(moves);
  if (ending) return ending.winner === null ? 0 : Math.ceil(moves.length / 2) - 22;
  const key = squares.join();
  if (!seen.has(key)) {
    seen.set(key, Math.max(...legalMoves(moves).map((column) => 0 - minimax([...moves, column], seen))));
  }
  return seen.get(key);
}
