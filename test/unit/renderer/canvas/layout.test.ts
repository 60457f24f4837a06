import fc from 'fast-check';
import { expect, test } from 'vitest';
import { centreOf, layOut, shiftToShow, visibleSquares } from '../../../../src/renderer/canvas/layout';
import { slideBetween } from '../../../../src/renderer/play/board/slide';
import { columnName } from '../../../../src/shared/sokoban/grid';

const side = fc.integer({ min: 3, max: 256 });
const pixels = fc.integer({ min: 300, max: 3000 });

test('following brings any square into view, leaves no gap at the edge, and then rests', () => {
  fc.assert(
    fc.property(
      side,
      side,
      pixels,
      pixels,
      fc.integer({ min: 1, max: 2 }),
      fc.nat(),
      fc.nat(),
      (width, height, across, down, zoom, x, y) => {
        const [board, canvas, square] = [
          { width, height },
          { width: across, height: down, ratio: 1, margin: 20 },
          [x % width, y % height],
        ];
        const before = layOut(board, canvas, { zoom, centre: [y % width, x % height] });
        const corner = square.map((place) => place * before.tile);
        const shift = shiftToShow(before, corner);
        const after = layOut(board, canvas, {
          zoom,
          centre: centreOf(before).map((place, axis) => place - shift[axis] / before.tile),
        });
        const view = visibleSquares(after);
        expect(
          square[0] >= view.x &&
            square[0] < view.x + view.width &&
            square[1] >= view.y &&
            square[1] < view.y + view.height,
        ).toBe(true);
        expect(after.origin).toEqual(before.origin.map((place, axis) => place + shift[axis]));
        expect(shiftToShow(after, corner).map(Math.abs)).toEqual([0, 0]);
      },
    ),
  );
});

test('one move slides, with its box; a jump does not', () => {
  const at = (travelled: number, pushes: number, player: number) => ({ travelled, pushes, player });
  expect(slideBetween(at(1, 0, 21), at(2, 1, 22), false)).toMatchObject({ offset: 1, box: 23 });
  expect(slideBetween(at(2, 1, 22), at(3, 0, 21), false)).toMatchObject({ offset: -1, box: 22 });
  expect(slideBetween(at(1, 0, 21), at(2, 1, 22), true)).toMatchObject({ box: 21 });
  expect(slideBetween(at(0, 0, 20), at(3, 0, 21), false)).toBeNull();
});

test('columns are named as in a spreadsheet', () => {
  expect([0, 25, 26, 255].map(columnName)).toEqual(['A', 'Z', 'AA', 'IV']);
});
