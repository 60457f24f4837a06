import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ListLayout } from '../../../../src/renderer/ui/list-layout';

const cards = (count: number) => ({ count, rowHeight: 10, minItemWidth: 10, headingHeight: 2 });
/** 0 1 2 | 3 4, then 5 | 6 as whole rows, then 7 8 9 | 10. */
const LAYOUT = new ListLayout([cards(5), cards(0), { count: 2, rowHeight: 3 }, cards(4)], 35);

test('an empty run takes no room, and a first row is shown with its heading', () => {
  expect([LAYOUT.count, LAYOUT.height]).toEqual([11, 50]);
  expect(LAYOUT.spanOf(8)).toEqual({ top: 28, bottom: 40 });
  expect(LAYOUT.spanOf(10)).toEqual({ top: 40, bottom: 50 });
});

test.for([
  [1, 1, 4],
  [2, 1, 4],
  [4, 1, 5],
  [2, 4, 9],
  [9, -1, 6],
  [8, -3, 4],
  [2, -1, 0],
  [7, 99, 10],
])('from item %i, %i rows down is item %i', ([from, rows, to]) => {
  expect(LAYOUT.below(from, rows)).toBe(to);
});

test('the items between two heights are those whose rows reach in there', () => {
  const run = fc.record({
    count: fc.nat(12),
    rowHeight: fc.integer({ min: 1, max: 5 }),
    minItemWidth: fc.option(fc.integer({ min: 1, max: 9 }), { nil: undefined }),
    headingHeight: fc.nat(3),
  });
  fc.assert(
    fc.property(
      fc.array(run),
      fc.nat(20),
      fc.nat(60),
      fc.integer({ min: 1, max: 20 }),
      (runs, width, top, height) => {
        const layout = new ListLayout(runs, width);
        const rowHeights = runs.flatMap(({ count, rowHeight }) => Array(count).fill(rowHeight));
        const expected = [...rowHeights.keys()].filter((index) => {
          const { bottom } = layout.spanOf(index);
          return bottom > top && bottom - rowHeights[index] < top + height;
        });
        expect(layout.between(top, top + height).flatMap(({ items }) => items)).toEqual(expected);
      },
    ),
  );
});
