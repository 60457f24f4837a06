import { expect, test } from 'vitest';
import {
  ORIENTATIONS,
  orientMoves,
  orientRows,
  UPRIGHT,
} from '../../../../../src/shared/sokoban/orientation';
import { PALETTES } from '../../../../../src/shared/sokoban/picture/palette';
import { drawAsShown, drawMounted } from '../../../../../src/shared/sokoban/picture/shown-picture';
import { gameOf, rows } from '../../../../support/boards';

const BOARD = '######|#@$-.#|#----#|######';
const { light } = PALETTES;

function shown(picture: string, moves = '', orientation = UPRIGHT, hasCoordinates = false) {
  const { position, facing } = gameOf(picture, moves);
  return { position, facing, orientation, hasCoordinates };
}

test.each(ORIENTATIONS)('a view of %o is the picture of the turned game', (orientation) => {
  const turned = orientRows(orientation, { width: 6, height: 4 }, rows(BOARD)).join('|');
  expect(drawAsShown(shown(BOARD, 'rd', orientation), light)).toEqual(
    drawAsShown(shown(turned, orientMoves(orientation, 'rd')), light),
  );
});

test.each(ORIENTATIONS)('in a view of %o, the coordinates name the squares of the file', (orientation) => {
  const { shapes } = drawAsShown(shown(BOARD, 'rd', orientation, true), light);
  const [x, y] = shapes.find((shape) => shape.kind === 'polygon').points[0];
  const inLine = shapes
    .filter((shape) => shape.kind === 'text')
    .filter(({ centre }) => Math.abs(centre[0] - x) < 32 || Math.abs(centre[1] - y) < 32);
  expect(inLine.map(({ text }) => text).sort()).toEqual(['3', 'C']);
});

test('the largest board makes a picture of a usable size, whose coordinates do not crowd', () => {
  const wall = '#'.repeat(256);
  const board = [wall, `#@$.${'-'.repeat(251)}#`, ...Array(253).fill(`#${'-'.repeat(254)}#`), wall];
  const { width, height, shapes } = drawMounted(shown(board.join('|'), '', UPRIGHT, true), light);
  expect([width, height]).toEqual([4230, 4230]);
  expect(shapes[0]).toEqual({ kind: 'rects', rects: [{ x: 0, y: 0, width, height }], fill: light.floor });
  const [first, second] = shapes.filter((shape) => shape.kind === 'text');
  expect(second.centre[0] - first.centre[0]).toBeGreaterThan(first.size * 1.5);
});
