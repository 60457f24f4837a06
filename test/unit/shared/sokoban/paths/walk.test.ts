import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS, vectorOf } from '../../../../../src/shared/sokoban/direction';
import { neighbourOffsets, squareAt } from '../../../../../src/shared/sokoban/grid';
import { walkPath } from '../../../../../src/shared/sokoban/paths/walk';
import { Position } from '../../../../../src/shared/sokoban/position';
import { levelOf } from '../../../../support/boards';
import { smallLevels } from '../../../../support/random-levels';

const turnsOf = (path) => path.filter((step, index) => index > 0 && step !== path[index - 1]).length;

/** By square, every shortest walk to it. */
function shortestWalks(level) {
  const walks = new Map([[level.player, [[]]]]);
  for (const [square, paths] of walks) {
    for (const [side, offset] of neighbourOffsets(level).entries()) {
      const next = square + offset;
      const known = walks.get(next) ?? [];
      if (!level.floor[next] || level.boxes[next] || known[0]?.length <= paths[0].length) continue;
      walks.set(next, [...known, ...paths.map((path) => [...path, DIRECTIONS[side]])]);
    }
  }
  return walks;
}

test('a walk goes round boxes, and never ends on one, in a wall or behind them', () => {
  const level = levelOf('@$--#|----$|..##-');
  const to = (x, y) => walkPath(new Position(level), squareAt(level, x, y))?.join('');
  expect([to(0, 0), to(3, 0)]).toEqual(['', 'drrru']);
  expect([to(1, 0), to(4, 0), to(4, 2), to(9, 9)]).toEqual([undefined, undefined, undefined, undefined]);
});

test('a walk is a shortest one, with the fewest turns', () => {
  fc.assert(
    fc.property(smallLevels(7), ({ level }) => {
      const walks = shortestWalks(level);
      for (let square = 0; square < level.size; square++) {
        const position = new Position(level);
        const path = walkPath(position, square);
        const all = walks.get(square);
        expect(path && [path.length, turnsOf(path)]).toEqual(
          all ? [all[0].length, Math.min(...all.map(turnsOf))] : null,
        );
        for (const step of path ?? []) position.tryMove(...vectorOf(step));
        expect([position.player, position.pushes]).toEqual([path ? square : level.player, 0]);
      }
    }),
  );
});
