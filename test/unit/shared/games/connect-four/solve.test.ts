import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canWinAtOnce, positionAfter } from '../../../../../src/shared/games/connect-four/bitboard';
import { Search, solve } from '../../../../../src/shared/games/connect-four/search';
import { games, legalMoves, minimax, movesOf, winningMoves } from './games';

const search = new Search();
const scoreOf = (moves: number[]) => solve(search, positionAfter(moves));

test.each([
  ['a win at once', '112233', 18],
  ['a win by an open three', '4455', 18],
  ['a loss to an open three', '44553', -18],
  ['a tie with the last disc', '12121221212134343443434356565665656577777', 0],
])('%s', (_, text, score) => {
  expect(scoreOf(movesOf(text))).toBe(score);
});

test('the bits see the wins that the rules see', () => {
  const agree = (moves) => canWinAtOnce(positionAfter(moves)) === winningMoves(moves).length > 0;
  fc.assert(fc.property(games(5, 30), agree), { numRuns: 150 });
});

test('late positions score as they do by minimax', () => {
  const late = fc.oneof(games(34, 37, true), games(35, 38));
  fc.assert(
    fc.property(late, (moves) => void expect(scoreOf(moves)).toBe(minimax(moves))),
    { numRuns: 50 },
  );
});

test('an earlier position scores as its best move does, and as its mirror image', () => {
  const check = (moves) => {
    const best = Math.max(...legalMoves(moves).map((column) => 0 - scoreOf([...moves, column])));
    expect([scoreOf(moves), scoreOf(moves.map((column) => 6 - column))]).toEqual([best, best]);
  };
  fc.assert(fc.property(games(22, 32, true), check), { numRuns: 20 });
});

test('nothing is remembered from one position to the next, however many there are', () => {
  const costOf = (text: string) => {
    const before = search.positions;
    scoreOf(movesOf(text));
    return search.positions - before;
  };
  const game = '121212212121343434434343565656';
  const cost = costOf(game);
  expect(costOf(game)).toBe(cost);
  // The table's ages come round again.
  for (let others = 0; others < 510; others++) costOf('112233');
  expect(costOf(game)).toBe(cost);
});
