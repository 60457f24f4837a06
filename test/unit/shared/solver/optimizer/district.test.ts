import fc from 'fast-check';
import { expect, test } from 'vitest';
import { surveyTerrain } from '../../../../../src/shared/sokoban/deadlocks/dead-squares';
import { boardOf, Position } from '../../../../../src/shared/sokoban/position';
import { Meter } from '../../../../../src/shared/solver/budget';
import { Best } from '../../../../../src/shared/solver/optimal/best';
import { prove } from '../../../../../src/shared/solver/optimal/prove';
import { levelOf } from '../../../../support/boards';
import { AMPLE } from '../../../../support/budgets';
import { roomBesideHall } from '../../../../support/halls';
import { optimumOf } from '../../../../support/optimum';
import { smallLevels } from '../../../../support/random-levels';

/** A turn is a fixed amount of work. */
function proveByPushes(level) {
  const best = new Best(new Position(level), 'pushes');
  const turns = Array.from(prove(best, surveyTerrain(level), new Meter(AMPLE), new Meter(AMPLE))).length;
  expect(best.isProved).toBe(true);
  return { pushes: best.lurd === null ? null : best.cost, turns };
}

test('a proof by pushes takes hardly more work beside a huge hall than beside a small one', () => {
  const [small, huge] = [8, 240].map((side) => proveByPushes(levelOf(roomBesideHall(side))));
  expect(small.pushes).toBeGreaterThan(0);
  expect(huge.pushes).toBe(small.pushes);
  expect(huge.turns).toBeLessThan(small.turns * 1.5);
});

const HALL = `#${'-'.repeat(14)}#|`.repeat(8);

test.each([
  [
    'a box has to go far out to be turned round',
    `################|#.@$-----------#|##########-----#|${HALL}################`,
  ],
  [
    'the player has to go round by a far passage',
    `################|#--$.@#--------#|#-###-#--------#|#-###-#--------#|#-###-#--------#|#-###-#--------#|${HALL}################`,
  ],
  [
    'the player starts far away',
    `################|#-$-.----------#|${HALL}#-------------@#|################`,
  ],
])('it finds the fewest pushes where %s', (_, picture) => {
  const level = levelOf(picture);
  const optimum = optimumOf(new Position(level), 'pushes');
  expect(optimum).not.toBeNull();
  expect(proveByPushes(level).pushes).toBe(optimum);
});

test('it agrees with breadth-first search on random levels that open into a long yard', () => {
  fc.assert(
    fc.property(smallLevels(4, 2), ({ level: room }) => {
      const rows = boardOf(new Position(room)).map((row) => `#${row.padEnd(room.width + 12)}#`);
      const wall = '#'.repeat(room.width + 14);
      const level = levelOf([wall, ...rows, wall]);
      expect(proveByPushes(level).pushes).toBe(optimumOf(new Position(level), 'pushes'));
    }),
    { numRuns: 25 },
  );
});
