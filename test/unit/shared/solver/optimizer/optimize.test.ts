import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { surveyTerrain } from '../../../../../src/shared/sokoban/deadlocks/dead-squares';
import { Position } from '../../../../../src/shared/sokoban/position';
import {
  compareByMoves,
  compareByPushes,
  scoreOf,
  solutionOf,
} from '../../../../../src/shared/sokoban/scores';
import { Meter } from '../../../../../src/shared/solver/budget';
import { Best } from '../../../../../src/shared/solver/optimal/best';
import { optimize } from '../../../../../src/shared/solver/optimizer/optimize';
import { shorten } from '../../../../../src/shared/solver/optimizer/shorten';
import { levelOf } from '../../../../support/boards';
import { AMPLE, workBudget } from '../../../../support/budgets';
import { optimumOf } from '../../../../support/optimum';
import { randomLevel, seededRandom, smallLevels } from '../../../../support/random-levels';
import { scramble } from '../../../../support/scrambled';

const solved = smallLevels(5, 3)
  .map(({ level, seed }) => scramble(level, seededRandom(seed), 150))
  .filter(Boolean);

function scrambled(side, boxes, moves) {
  const random = seededRandom(1);
  return scramble(
    randomLevel(random, { width: side, height: side, boxes, wallPercent: 10 }),
    random,
    moves,
    true,
  );
}

describe.each([
  ['moves', compareByMoves],
  ['pushes', compareByPushes],
] as const)('by %s', (by, compare) => {
  test('it reaches and proves the optimum, through solutions that each beat the last', () => {
    fc.assert(
      fc.property(solved, ({ level, lurd }) => {
        const line = [lurd];
        const result = optimize(level, lurd, by, AMPLE, (better) => line.push(better));
        expect(result).toEqual({ lurd: line.at(-1), proved: true });
        expect(scoreOf(level, result.lurd)[by]).toBe(optimumOf(new Position(level), by));
        for (const [index, better] of line.slice(1).entries()) {
          expect(solutionOf(level, better)).toBe(better);
          expect(compare(scoreOf(level, better), scoreOf(level, line[index]))).toBeLessThan(0);
        }
      }),
      { numRuns: 60 },
    );
  });

  test('the beams and vicinities, with no proof, find the optimum of a tiny level', () => {
    fc.assert(
      fc.property(solved, ({ level, lurd }) => {
        fc.pre(level.boxCount <= 2);
        const best = new Best(new Position(level), by);
        best.insist(lurd);
        const memory = () => new Meter(AMPLE);
        Array.from(shorten(best, { terrain: surveyTerrain(level), clock: memory(), memory }));
        expect(best.cost).toBe(optimumOf(best.start, by));
      }),
      { numRuns: 30 },
    );
  });

  test('a level that starts solved still gets a push', () => {
    const level = levelOf('#######|#-----#|#-@*--#|#-----#|#######');
    const { lurd, proved } = optimize(level, 'udRdrruLrl', by, AMPLE);
    expect(scoreOf(level, lurd)).toMatchObject({ moves: 6, pushes: 2 });
    expect(proved).toBe(true);
  });

  test('a search that runs out of memory is no proof', () => {
    const level = levelOf('######|#@$-.#|######');
    expect(optimize(level, 'RR', by, { ...AMPLE, megabytes: 0 })).toEqual({ lurd: 'RR', proved: false });
  });

  test('with little memory it still gains', () => {
    const { level, lurd } = scrambled(20, 40, 20_000);
    const result = optimize(level, lurd, by, { ...workBudget(1), megabytes: 0.1 });
    expect(solutionOf(level, result.lurd)).toBe(result.lurd);
    expect(scoreOf(level, result.lurd)[by]).toBeLessThan(scoreOf(level, lurd)[by]);
  });
});

test('150,000 moves on the largest board get shorter', () => {
  const { level, lurd } = scrambled(256, 3000, 150_000);
  expect(lurd).toHaveLength(150_000);
  const result = optimize(level, lurd, 'moves', workBudget(0.2));
  expect(solutionOf(level, result.lurd)).toBe(result.lurd);
  expect(result.lurd.length).toBeLessThan(lurd.length);
});

test('with no time, the solution comes back with its capitals put right', () => {
  const level = levelOf('######|#@$-.#|######');
  expect(optimize(level, 'rlrr', 'moves', { seconds: 0 })).toEqual({ lurd: 'RlrR', proved: false });
});

test("another level's solution is refused", () => {
  expect(() => optimize(levelOf('#####|#@$.#|#####'), 'RR', 'moves', AMPLE)).toThrow('do not solve');
});
