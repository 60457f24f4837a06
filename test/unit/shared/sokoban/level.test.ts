import { expect, test } from 'vitest';
import { parseLevel } from '../../../../src/shared/sokoban/level';
import { gameOf, levelOf, rows } from '../../../support/boards';
import { inWords } from '../../../support/words';

test.each([
  ['#####|#-$.#|#####', 'it has no player'],
  ['######|#@$.@#|######', 'it has 2 players'],
  ['######|#@$$.#|######', 'it has 2 boxes but 1 goal'],
  ['####|#@-#|####', 'it has no box'],
  ['#####|#@$x#|#####', 'row 2 has “x” in column 4'],
  ['', 'it has no rows'],
  [`@$.${'#'.repeat(254)}`, 'the limit is 256 x 256'],
])('%s cannot be played', (picture, reason) => {
  expect(inWords(parseLevel(rows(picture)))).toEqual({ ok: false, error: expect.stringContaining(reason) });
});

test('the largest board opens', () => {
  const row = `${' '.repeat(255)}#`;
  expect(levelOf([`@$.${row.slice(3)}`, ...Array(255).fill(row)]).boxCount).toBe(1);
});

test('ornaments take no part', () => {
  const game = gameOf('#####--|#@$.#-$|#####-*', 'r');
  expect([game.level.boxCount, game.level.ornaments.length, game.isCompleted]).toEqual([1, 2, true]);
});

test('the edge of an open board is a wall', () => {
  expect(gameOf('@$.|---', 'ulddrrr').lurd()).toBe('drr');
});
