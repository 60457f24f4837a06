import { expect, test } from 'vitest';
import { isLandscape, makePrintPage } from '../../../../src/shared/graphics/printout';
import { PALETTES } from '../../../../src/shared/sokoban/picture/palette';
import { drawPosition } from '../../../../src/shared/sokoban/picture/picture';
import { gameOf } from '../../../support/boards';

function printoutOf(picture: string, heading = 'Pack') {
  const drawing = drawPosition(gameOf(picture).position, 'u', { tile: 100, palette: PALETTES.paper });
  return { heading, detail: '0 moves', drawing };
}

test('a wide board lies on its side, and a tall one stands', () => {
  expect(isLandscape(printoutOf('#####|#@$.#|#####'))).toBe(true);
  expect(isLandscape(printoutOf('###|#@#|#$#|#.#|###'))).toBe(false);
});

test('a title stays text', () => {
  const page = makePrintPage(printoutOf('@$.', '<img src=x> & co'));
  expect(page).toContain('&lt;img src=x&gt; &amp; co');
  expect(page).not.toContain('<img');
});

test('the page has greys only', () => {
  const colours = makePrintPage(printoutOf('######|#+$*-#|######')).match(/#[0-9a-f]{6}/g);
  expect(new Set(colours).size).toBeGreaterThan(4);
  expect(colours.filter((colour) => !/^#(..)\1\1$/.test(colour))).toEqual([]);
});
