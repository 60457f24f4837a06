import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textOf } from '../../../../src/shared/messages/text';
import { HELPS } from '../../../../src/shared/progress/credit';
import { changesBetween, creditOfOptimized, totalOf } from '../../../../src/shared/progress/optimized';

const ANN = { name: 'Ann' };
const credit = (maker, help = null) => ({ maker, help });
const credits = fc.record({
  maker: fc.constantFrom('player', 'solver', ANN),
  help: fc.constantFrom(null, ...HELPS),
});

test.each([
  [credit('player', 'hint'), [], 'optimizer'],
  [credit('player'), [credit('player', 'optimizer')], 'optimizer'],
  [credit('player', 'optimizer'), [credit(ANN)], 'file'],
  [credit('player', 'file'), [], 'file'],
  [credit('player'), [credit(ANN), credit('solver', 'solver')], 'solver'],
  [credit(ANN), [credit(ANN), credit('player')], 'optimizer'],
])('%j optimised with %j has the help %s', (original, others, help) => {
  expect(creditOfOptimized(original, others)).toEqual({ maker: original.maker, help });
});

test('optimising again takes no mark away', () => {
  fc.assert(
    fc.property(credits, fc.array(credits), (original, others) => {
      const once = creditOfOptimized(original, others);
      expect(creditOfOptimized(once)).toEqual(once);
    }),
  );
});

test('a change is told in moves and pushes, and in the secondary scores only if those are the same', () => {
  const score = { moves: 20, pushes: 8, boxLines: 5, boxChanges: 3, pushingSessions: 4, playerLines: 12 };
  const told = (changes) => textOf(changesBetween(score, { ...score, ...changes }));
  expect(told({ moves: 23, pushes: 7, boxLines: 1 })).toBe('1 push fewer, 3 moves more');
  expect(told({ boxLines: 3, playerLines: 13 })).toBe('2 box lines fewer, 1 player line more');
  expect(totalOf([score, score])).toMatchObject({ moves: 40, playerLines: 24 });
});
