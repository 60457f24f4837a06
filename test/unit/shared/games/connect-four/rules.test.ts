import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ok } from '../../../../../src/shared/base/result';
import { CONNECT_FOUR } from '../../../../../src/shared/games/connect-four/rules';
import { inWords } from '../../../../support/words';
import { games, movesOf } from './games';

const { parse, spell, refusal } = CONNECT_FOUR;
const tableAfter = (text: string) => CONNECT_FOUR.tableAfter(movesOf(text));

test('discs stack up from the bottom', () => {
  const { squares, lastSquare, ending } = tableAfter('441');
  expect([squares[38], squares[31], squares[35], lastSquare, ending]).toEqual([0, 1, 0, 35, null]);
  expect(squares.filter((side) => side === null)).toHaveLength(39);
});

test.each([
  ['a row', '1122334', 0, [35, 36, 37, 38]],
  ['a column', '17172717', 1, [20, 27, 34, 41]],
  ['a rising diagonal', '12233434474', 0, [35, 29, 23, 17]],
  ['a falling diagonal', '76655454414', 0, [17, 25, 33, 41]],
  ['five in a row', '112244553', 0, [35, 36, 37, 38, 39]],
])('%s wins', (_, text, winner, line) => {
  expect(tableAfter(text.slice(0, -1)).ending).toBeNull();
  expect(tableAfter(text).ending).toEqual({ winner, lines: [line] });
});

test('a line does not run off one side and on at the other', () => {
  expect(tableAfter('6171132').ending).toBeNull();
  expect(tableAfter('5566771').ending).toBeNull();
});

test('a full board with no line is a tie', () => {
  expect(tableAfter('121212212121343434434343565656656565777777').ending).toEqual({
    winner: null,
    lines: [],
  });
});

test('a full column is refused, and so is one that is not there', () => {
  expect(refusal(tableAfter('44444'), 3)).toBeNull();
  expect(inWords(refusal(tableAfter('444444'), 3))).toBe('column 4 is full');
  expect(inWords(refusal(tableAfter(''), 7))).toBe('there is no column 8');
  expect(inWords(refusal(tableAfter(''), -1))).toBe('there is no column 0');
});

test('moves are digits, with any white space and commas', () => {
  expect(spell([3, 3, 4, 2])).toBe('4453');
  expect(parse('\uFEFF 4, 4\t5\r\n3\n')).toEqual(ok([3, 3, 4, 2]));
  expect(parse('')).toEqual(ok([]));
});

test.each([
  ['448', 'character 3, “8”'],
  ['4, 0', 'character 4, “0”'],
  ['4🔴x', 'character 2, “🔴”'],
  ['\0', 'character 1, “U+0000”'],
])('%j is refused', (text, culprit) => {
  expect(inWords(parse(text))).toEqual({ ok: false, error: `${culprit}, is not a column from 1 to 7` });
});

test('what is spelled reads back', () => {
  fc.assert(fc.property(games(0, 30), (moves) => void expect(parse(spell(moves))).toEqual(ok(moves))));
});
