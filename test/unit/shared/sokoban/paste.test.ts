import { expect, test } from 'vitest';
import { Paste } from '../../../../src/shared/sokoban/paste';
import { gameOf } from '../../../support/boards';

const CORRIDOR = '########|#@-$--.#|########';
const ROOM = '######|#@---#|#-$--#|#--.-#|######';

const pasteOf = (game, letters: string, strayCount = 0) =>
  new Paste(game, { letters, strays: [], strayCount });

test('skips blocked moves, and says how many', () => {
  const game = gameOf(CORRIDOR);
  const paste = pasteOf(game, 'RURDRRLL', 1);
  paste.play(Number.POSITIVE_INFINITY);
  expect(game.lurd()).toBe('rRRR');
  expect(paste.summary).toBe(
    'Pasted 4 moves; skipped 2 blocked moves, 1 bad character, 2 moves after the end',
  );
});

test('plays only as many moves as it is asked for', () => {
  const game = gameOf(CORRIDOR);
  const paste = pasteOf(game, 'ururrr');
  paste.play(2);
  expect([game.lurd(), paste.isOver]).toEqual(['rR', false]);
  expect(paste.summary).toMatch(/^Paste stopped after 2 moves/);
});

test.each([
  ['fits here', ROOM, 'd', 'RurD', false],
  ['fits both, and solves neither', ROOM, 'r', 'r', false],
  ['fits neither', ROOM, 'r', 'uuu', false],
  ['fits only the start', ROOM, 'rrr', 'rr', true],
  [
    'fits both, but solves only from the start',
    '#######|#@----#|#-$---#|#--.--#|#######',
    'r',
    'dRurD',
    true,
  ],
  ['follows a completed game', CORRIDOR, 'rrrr', 'rr', true],
  ['is at the start already', CORRIDOR, '', 'rrrr', false],
])('a string that %s', (_case, picture, played, letters, isFromStart) => {
  expect(pasteOf(gameOf(picture, played), letters).isFromStart).toBe(isFromStart);
});
