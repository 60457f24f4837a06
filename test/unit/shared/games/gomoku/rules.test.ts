import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { columnName, gomokuRules, rowName } from '../../../../../src/shared/games/gomoku/rules';
import { inWords } from '../../../../support/words';
import { INSETS, lineDiagrams, placings, SIZES, tiedGame } from './games';

const rules = gomokuRules(20);

describe('the end of a game', () => {
  const endings = (line: string) =>
    lineDiagrams(line)
      .flatMap((diagram) => INSETS.flatMap((inset) => placings(diagram, inset)))
      .map(({ size, moves, marked, side }) => ({
        side,
        ending: gomokuRules(size).tableAfter([...moves, ...marked]).ending,
      }));

  test.each(['*xxxx', 'xx*xx', 'oxxx*xo', 'xxx*xx', 'xxxx*xxxx'])('%s wins', (line) => {
    for (const { side, ending } of endings(line)) {
      expect(ending.winner).toBe(side);
      expect(ending.lines.map(({ length }) => length)).toEqual([line.replaceAll('o', '').length]);
    }
  });

  test.each(['xxx*', 'xxx*.x', 'xxo*xx'])('%s does not', (line) => {
    for (const { ending } of endings(line)) expect(ending).toBeNull();
  });

  test.each(SIZES)('no line wraps round an edge of %i', (size) => {
    for (const [start, step] of [
      [size - 2, 1],
      [size - 2, size + 1],
      [1, size - 1],
    ]) {
      const moves = [0, 1, 2, 3, 4].flatMap((index) => [10 * size + 2 * index, start + index * step]);
      expect(gomokuRules(size).tableAfter(moves).ending).toBeNull();
    }
  });

  test.each(SIZES)('a full board of %i is a tie', (size) => {
    const { tableAfter } = gomokuRules(size);
    expect(tableAfter(tiedGame(size).slice(0, -1)).ending).toBeNull();
    expect(tableAfter(tiedGame(size)).ending).toEqual({ winner: null, lines: [] });
  });
});

test('only an empty point of the board can be played', () => {
  const table = rules.tableAfter([210, 0]);
  expect([1, 399, 210, 0].map((move) => inWords(rules.refusal(table, move)))).toEqual([
    null,
    null,
    'k10 is taken',
    'a20 is taken',
  ]);
  for (const move of [-1, 400, 1.5])
    expect(inWords(rules.refusal(table, move))).toBe('that point is off the board');
});

describe('moves as text', () => {
  test('columns skip no letter, and rows count from the bottom', () => {
    expect([0, 8, 19].map(columnName)).toEqual(['a', 'i', 't']);
    expect([rowName(20, 0), rowName(15, 0), rowName(15, 14)]).toEqual(['20', '15', '1']);
    expect(rules.spell([380, 19, 210, 191])).toBe('a1 t20 k10 l11');
    expect(gomokuRules(15).spell([210, 14, 112])).toBe('a1 o15 h8');
  });

  test.each(['k10 l11', 'K10L11', 'k10,l11', ' k10,\r\n\tL11,\n'])('%j is read', (text) => {
    expect(rules.parse(text)).toEqual({ ok: true, value: [210, 191] });
  });

  test.each(['k', '10', '10k', 'kk10', 'k10l', 'k-1', 'k1.5', 'é5', '#####'])(
    '%j is named as a bad token',
    (token) => {
      expect(inWords(rules.parse(`a1 ${token} b2`))).toEqual({
        ok: false,
        error: `“${token}” is not a point such as k10`,
      });
    },
  );

  test.each([
    [20, 'u1', 't20'],
    [20, 'a21', 't20'],
    [20, 'a0', 't20'],
    [15, 'P1', 'o15'],
    [15, 'a16', 'o15'],
  ])('on a board of %i, %s is named as off it', (size, point, corner) => {
    expect(inWords(gomokuRules(size).parse(`b2${point}`))).toEqual({
      ok: false,
      error: `“${point}” is off the board, which runs from a1 to ${corner}`,
    });
  });

  test.each(SIZES)('what is spelt on a board of %i is read back', (size) => {
    const { spell, parse } = gomokuRules(size);
    fc.assert(
      fc.property(fc.array(fc.nat(size * size - 1)), fc.constantFrom(' ', '', ', ', '\n'), (moves, gap) => {
        expect(parse(spell(moves).replaceAll(' ', gap))).toEqual({ ok: true, value: moves });
      }),
    );
  });
});
