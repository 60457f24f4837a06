import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tableOf } from '../../../../../src/shared/games/two-player/rules';

/** Three in a row, on this board:
 *  0  1  2  3
 *  4  5  6  7
 *  8  9 10 11
 */
const endingAfter = (...placed: number[]) => tableOf(4, 3, 3, placed).ending;

test('an empty table has no last square and no ending', () => {
  expect(tableOf(2, 1, 2, [])).toEqual({ squares: [null, null], lastSquare: null, ending: null });
});

test('the sides take turns', () => {
  expect(tableOf(2, 2, 3, [3, 0, 1])).toEqual({ squares: [1, 0, null, 0], lastSquare: 1, ending: null });
});

test.each([
  ['a row', [1, 4, 3, 5, 2], [1, 2, 3]],
  ['a column', [11, 0, 7, 1, 3], [3, 7, 11]],
  ['a falling diagonal', [0, 1, 5, 2, 10], [0, 5, 10]],
  ['a rising diagonal', [3, 0, 9, 1, 6], [9, 6, 3]],
  ['more than enough', [0, 4, 1, 5, 3, 11, 2], [0, 1, 2, 3]],
])('%s wins, and is given from end to end', (_, placed, line) => {
  expect(endingAfter(...placed)).toEqual({ winner: 0, lines: [line] });
});

test('the second side can win, and with two lines at once', () => {
  expect(endingAfter(3, 1, 5, 2, 7, 4, 10, 8, 9, 0)).toEqual({
    winner: 1,
    lines: [
      [0, 1, 2],
      [0, 4, 8],
    ],
  });
});

test.each([[[2, 8, 3, 9, 4]], [[4, 8, 5, 9, 3]], [[1, 0, 4, 2, 7]], [[0, 1, 3, 2, 6]]])(
  'no line wraps round an edge: %j',
  (placed) => {
    expect(endingAfter(...placed)).toBeNull();
  },
);

test('a full board is a tie, unless its last piece wins', () => {
  expect(tableOf(3, 1, 2, [0, 1, 2]).ending).toEqual({ winner: null, lines: [] });
  expect(tableOf(3, 1, 2, [0, 2, 1]).ending).toEqual({ winner: 0, lines: [[0, 1]] });
});

test('noughts and crosses ends when a side has one of its eight lines', () => {
  const lines = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) => [...line].map(Number));
  fc.assert(
    fc.property(fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7, 8], { minLength: 9 }), (order) => {
      for (let turn = 0; turn < 9; turn++) {
        const placed = order.slice(0, turn + 1);
        const own = placed.filter((_, index) => index % 2 === turn % 2);
        const made = lines.filter((line) => line.every((square) => own.includes(square)));
        const { ending } = tableOf(3, 3, 3, placed);
        if (made.length === 0) expect(ending).toEqual(turn === 8 ? { winner: null, lines: [] } : null);
        else {
          expect(ending.winner).toBe(turn % 2);
          expect(ending.lines.map((line) => line.toSorted()).sort()).toEqual(made.sort());
          return;
        }
      }
    }),
  );
});
