import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isPush, vectorOf } from '../../../../../src/shared/sokoban/direction';
import { markedSquares, squareAt } from '../../../../../src/shared/sokoban/grid';
import { searchBox } from '../../../../../src/shared/sokoban/paths/search-box';
import { Position } from '../../../../../src/shared/sokoban/position';
import { levelOf } from '../../../../support/boards';
import { cheapestFirst, shift } from '../../../../support/exhaustive';
import { smallLevels } from '../../../../support/random-levels';

function searchIn(picture, by = 'pushes', mode = 'push') {
  const level = levelOf(picture);
  const search = searchBox(new Position(level), level.boxes.indexOf(1), by, mode);
  return { ...search, level, lurdTo: (x, y) => search.pathTo(squareAt(level, x, y))?.join('') };
}

function replay(level, steps, mode) {
  let state = { boxes: level.boxes, player: level.player };
  for (const step of steps) {
    const [dx, dy] = vectorOf(step);
    const offset = dx + dy * level.stride;
    state = isPush(step) ? shift(level, state, offset, mode) : { ...state, player: state.player + offset };
    if (!state || !level.floor[state.player] || state.boxes[state.player]) return null;
  }
  return state;
}

test('a box can be sent back across its own square', () => {
  const { lurdTo, reachable, level } = searchIn('#########|#####---#|#.-@$---#|#####---#|#########');
  expect(lurdTo(1, 2)).toMatch(/^RR(drru|urrd)LLLLL$/);
  expect([1, 2, 3].map((x) => reachable[squareAt(level, x, 2)])).toEqual([1, 1, 1]);
});

test('a pull is written as the way that the player goes', () => {
  const { lurdTo } = searchIn('#######|#@----#|#---*-#|#######', 'moves', 'pull');
  expect(lurdTo(2, 2)).toMatch(/^(rrd|drr)LL$/);
  expect(lurdTo(1, 2)).toBeUndefined();
});

test('a box that the player cannot get to stays where it is', () => {
  const { reachable, level, lurdTo } = searchIn('-$-$-@|#####.|#####.');
  expect(markedSquares(reachable)).toEqual([squareAt(level, 1, 0)]);
  expect(lurdTo(1, 0)).toBe('');
  expect(lurdTo(0, 0)).toBeUndefined();
});

test('a square without a box is refused', () => {
  const level = levelOf('@$.');
  expect(() => searchBox(new Position(level), level.player, 'moves', 'push')).toThrow('no box');
});

test('moves made after the search do not change it', () => {
  const level = levelOf('@$-.');
  const position = new Position(level);
  const search = searchBox(position, squareAt(level, 1, 0), 'moves', 'push');
  position.tryMove(1, 0);
  expect(search.pathTo(squareAt(level, 3, 0))).toEqual(['R', 'R']);
});

test('a box crosses the largest open board', () => {
  const board = Array.from({ length: 256 }, () => ' '.repeat(256));
  board[1] = '@$.'.padEnd(256);
  expect(searchIn(board, 'moves').lurdTo(255, 255)).toHaveLength(254 + 254 + 2);
});

describe.each([
  ['pushes', 'push'],
  ['moves', 'push'],
  ['pushes', 'pull'],
  ['moves', 'pull'],
])('by %s, in %s mode', (by, mode) => {
  test('squares and costs are those of exhaustive search, and the steps are legal', () => {
    const property = fc.property(smallLevels(7, 4), ({ level }) => {
      const [box, ...others] = markedSquares(level.boxes);
      const squareOf = ({ boxes }) => markedSquares(boxes).find((square) => !others.includes(square));
      const keepsOthers = ({ boxes }) => others.every((square) => boxes[square]);
      const best = new Map();
      for (const state of cheapestFirst(level, level, by, mode, keepsOthers)) {
        if (!best.has(squareOf(state))) best.set(squareOf(state), [state.moves, state.pushes]);
      }

      const search = searchBox(new Position(level), box, by, mode);
      expect(new Set(markedSquares(search.reachable))).toEqual(new Set(best.keys()));
      for (const square of markedSquares(level.floor)) {
        const steps = search.pathTo(square);
        expect(steps && [steps.length, steps.filter(isPush).length]).toEqual(best.get(square) ?? null);
        if (!steps) continue;
        const end = replay(level, steps, mode);
        expect([squareOf(end), keepsOthers(end)]).toEqual([square, true]);
      }
    });
    fc.assert(property, { numRuns: Number(process.env.RUNS ?? 100) });
  });
});
