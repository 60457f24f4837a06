import fc from 'fast-check';
import { expect, test } from 'vitest';
import { positionAfter } from '../../../../../src/shared/games/connect-four/bitboard';
import { chooseMove } from '../../../../../src/shared/games/connect-four/computer';
import { Search, solve } from '../../../../../src/shared/games/connect-four/search';
import { STRENGTHS, type Strength } from '../../../../../src/shared/games/two-player/rules';
import { games, legalMoves, minimax, movesOf, winningMoves } from './games';

const SEEDS = Array.from({ length: 6 }, (_, seed) => seed);

/** Three seconds are 15,000 positions. */
const slowComputer = (positions: number) => positions / 5;

function digitsChosen(text: string, strength: Strength) {
  const columns = SEEDS.map((seed) => chooseMove(movesOf(text), strength, seed, slowComputer));
  return [...new Set(columns.map((column) => column + 1))].sort().join('');
}

/** The last time that strength 5 read from its clock. */
function thinkingTime(text: string) {
  let time = 0;
  chooseMove(movesOf(text), 5, 1, (positions) => {
    time = slowComputer(positions);
    return time;
  });
  return time;
}

test.each(STRENGTHS)(
  'strength %i makes a legal move, a win if it can, and the same for a seed',
  (strength) => {
    const check = (moves, seed) => {
      const wins = winningMoves(moves);
      const column = chooseMove(moves, strength, seed, slowComputer);
      expect(wins.length > 0 ? wins : legalMoves(moves)).toContain(column);
      expect(chooseMove(moves, strength, seed, slowComputer)).toBe(column);
    };
    fc.assert(fc.property(fc.oneof(games(0, 41), games(0, 36, true)), fc.nat(), check), { numRuns: 12 });
  },
);

test.each([2, 3, 4, 5] as const)('strength %i gives no win away that it can prevent', (strength) => {
  const check = (moves, seed) => {
    const safe = legalMoves(moves).filter((column) => winningMoves([...moves, column]).length === 0);
    fc.pre(safe.length > 0 && safe.length < legalMoves(moves).length);
    expect(safe).toContain(chooseMove(moves, strength, seed, slowComputer));
  };
  fc.assert(fc.property(games(5, 38, true), fc.nat(), check), { numRuns: 12 });
  expect(digitsChosen('17171', strength)).toBe('1');
});

test('strength 1 can miss a threat', () => {
  expect(digitsChosen('17171', 1)).toMatch(/[2-7]/);
});

test.each([3, 4, 5] as const)('strength %i makes an open three, and stops one', (strength) => {
  expect(digitsChosen('4455', strength)).toBe('36');
  expect(digitsChosen('445', strength)).toMatch(/^[36]+$/);
});

test('against two threats, one is blocked', () => {
  expect(digitsChosen('44553', 5)).toBe('26');
});

test.each(STRENGTHS)('at strength %i the seed varies the game', (strength) => {
  expect(digitsChosen('444444', strength).length).toBeGreaterThan(1);
});

test.each(STRENGTHS)('strength %i fills the board in a tie', (strength) => {
  expect(digitsChosen('12121221212134343443434356565665656577777', strength)).toBe('7');
});

test('strength 5 plays the quickest win, a tie, or the slowest loss', () => {
  const check = (moves, seed) => {
    const column = chooseMove(moves, 5, seed, slowComputer);
    expect(0 - minimax([...moves, column])).toBe(minimax(moves));
  };
  fc.assert(fc.property(games(34, 38, true), fc.nat(), check), { numRuns: 30 });
});

test('given time, strength 5 agrees with the solver in the middle of a game', () => {
  const search = new Search();
  const check = (moves, seed) => {
    const column = chooseMove(moves, 5, seed, () => 0);
    expect(0 - solve(search, positionAfter([...moves, column]))).toBe(solve(search, positionAfter(moves)));
  };
  fc.assert(fc.property(games(24, 32, true), fc.nat(), check), { numRuns: 15 });
});

test.each(['', '4444', '44444326'])('strength 5 stops at its time after %j', (text) => {
  expect(thinkingTime(text)).toBeGreaterThanOrEqual(3000);
  expect(thinkingTime(text)).toBeLessThan(3500);
});

// A win, a block, a quick win, a sure loss, and one move that does not lose quickly.
test.each(['112233', '17171', '4455', '44553', '1124223471'])('strength 5 needs no time after %j', (text) => {
  expect(thinkingTime(text)).toBe(0);
});
