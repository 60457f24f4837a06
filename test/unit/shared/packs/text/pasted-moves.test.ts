import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textOf } from '../../../../../src/shared/messages/text';
import { parsePastedMoves } from '../../../../../src/shared/packs/text/pasted-moves';
import { inWords } from '../../../../support/words';

function parse(text: string) {
  const moves = parsePastedMoves(text);
  if (!moves.ok) throw new Error(textOf(moves.error));
  return { ...moves.value, strays: moves.value.strays.map((stray) => stray.text) };
}

test.each([
  ['rR dD\r\n\tuU\u00a0l', 'rRdDuUl'],
  ['12R', 'R'.repeat(12)],
  ['3(ul)', 'ululul'],
  ['2(u2l)3dr', 'ullulldddr'],
  ['2(r2(ud))', 'rududrudud'],
  ['r1\n2R', `r${'R'.repeat(12)}`],
  ['1\n2R', 'R'.repeat(12)],
  ['２ｒＲ', 'rrR'],
  ['r\u200bR\u00adl', 'rRl'],
  ['1=\r\n2\\\nR', 'R'.repeat(12)],
  ['> rrU\n>> ll', 'rrUll'],
])('%j is %s', (text, letters) => {
  expect(parse(text)).toMatchObject({ letters, labels: [], strayCount: 0 });
});

test.each([
  ['Solution: rR', ['Solution:']],
  ['Solution (moves: 2, pushes: 1): rR', ['Solution (moves: 2, pushes: 1):']],
  ['Solution 96/25\nrR', ['Solution 96/25']],
  ['Solution (Moves: 2, Pushs: 1) rR', ['Solution (Moves: 2, Pushs: 1)']],
  ['答案：rR', ['答案:']],
  ['标题：Dull\nrR', ['标题:Dull']],
  ['Moves: 2\nPushes: 1\nrR', ['Moves: 2', 'Pushes: 1']],
  ['Level 12\nrR', ['Level 12']],
  ['Round 3\nrR', ['Round 3']],
  ['Author: Rudd\nrR', ['Author: Rudd']],
  ['rR\nGood luck, and tell me if you find better!', ['Good luck, and tell me if you find better!']],
  ['Ladder\nrR', ['Ladder']],
  ['rR 2 moves, 1 push', ['2 moves, 1 push']],
  ['rR // solved by Ruud', ['// solved by Ruud']],
  ['rR (time 0:12)', ['(time 0:12)']],
  ['96/25\nrR', ['96/25']],
  ['rR (2 pushes)', ['(2 pushes)']],
])('%j has labels', (text, labels) => {
  expect(parse(text)).toMatchObject({ letters: 'rR', labels, strayCount: 0 });
});

test.each([
  ['RRxUU', 'RRUU', ['x']],
  ['RxR', 'RR', ['x']],
  ['12 R', 'R', ['12']],
  ['rrU :)', 'rrU', [':', ')']],
  ['rr)u', 'rru', [')']],
  ['r3(ul', 'rul', ['3(']],
  ['rr😀u', 'rru', ['😀']],
])('%j has bad characters', (text, letters, strays) => {
  expect(parse(text)).toMatchObject({ letters, strays });
});

test('lists only the first bad characters, and counts all', () => {
  const { strays, strayCount } = parse('RRx'.repeat(1000));
  expect([strays.length, strayCount]).toEqual([20, 1000]);
});

test.each([
  ['2000001r', '2,000,000 moves'],
  ['99999(99999(99999(r)))', '2,000,000 moves'],
  [`${'9'.repeat(400)}r`, '2,000,000 moves'],
  [`${'('.repeat(33)}r${')'.repeat(33)}`, '32 deep'],
])('%s is refused by naming the limit', (text, limit) => {
  expect(inWords(parsePastedMoves(text))).toEqual({ ok: false, error: expect.stringContaining(limit) });
});

test('moves come back whole however they are compressed and wrapped', () => {
  const moves = fc.string({ unit: fc.constantFrom(...'lurdLURDrrr'), minLength: 1, size: 'medium' });
  fc.assert(
    fc.property(moves, fc.integer({ min: 1, max: 70 }), (letters, width) => {
      const compressed = letters.replace(/(.)\1+/g, (run) => run.length + run[0]);
      const wrapped = compressed.match(new RegExp(`.{1,${width}}`, 'g')).join('\r\n');
      expect(parse(wrapped)).toMatchObject({ letters, strayCount: 0 });
    }),
  );
});

test('any text gives moves or a refusal', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'lrU19():x \n>é') }), (text) => {
      const moves = parsePastedMoves(text);
      expect(moves.ok ? moves.value.letters : moves.error).toMatch(/^[lrU]*$|the limit/);
    }),
  );
});
