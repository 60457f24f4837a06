import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pushesLeftOn } from '../../../../../src/shared/solver/optimal/lower-bound';
import { levelOf } from '../../../../support/boards';
import { solvablePositions } from '../../../../support/exhaustive';
import { smallLevels } from '../../../../support/random-levels';

const atStart = (level) => pushesLeftOn(level)(level.boxes);

test('it is never above the truth, and calls no solvable position lost', () => {
  fc.assert(
    fc.property(smallLevels(5, 3), ({ level }) => {
      const pushesLeft = pushesLeftOn(level);
      const wrong = [...solvablePositions(level).values()].filter(
        ({ boxes, pushes }) => (pushesLeft(boxes) ?? Number.POSITIVE_INFINITY) > pushes,
      );
      expect(wrong).toEqual([]);
    }),
    { numRuns: 60 },
  );
});

test('each box needs a goal of its own', () => {
  expect(atStart(levelOf('#########|#-------#|#@$$.-.-#|#-------#|#########'))).toBe(5);
  expect(atStart(levelOf('########|#@$$.--#|#-----.#|########'))).toBeNull();
});

test('with too many boxes for that, the nearest goal counts', () => {
  const rows = Array.from({ length: 21 }, () => ' $ . '.repeat(20));
  expect(atStart(levelOf(['@', ...rows]))).toBe(21 * 20 * 2);
});
