import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { surveyTerrain } from '../../../../../src/shared/sokoban/deadlocks/dead-squares';
import { stepsOf, vectorOf } from '../../../../../src/shared/sokoban/direction';
import { markedSquares } from '../../../../../src/shared/sokoban/grid';
import { Position } from '../../../../../src/shared/sokoban/position';
import { scoreOf, solutionOf } from '../../../../../src/shared/sokoban/scores';
import { Meter } from '../../../../../src/shared/solver/budget';
import { Cells, Layouts } from '../../../../../src/shared/solver/optimal/layouts';
import { solveOptimally } from '../../../../../src/shared/solver/optimizer/optimize';
import { levelOf } from '../../../../support/boards';
import { AMPLE } from '../../../../support/budgets';
import { optimumOf } from '../../../../support/optimum';
import { seededRandom, smallLevels } from '../../../../support/random-levels';
import { scramble } from '../../../../support/scrambled';

describe.each(['moves', 'pushes'] as const)('by %s', (by) => {
  function expectOptimum(level, played = '') {
    const position = new Position(level);
    for (const step of stepsOf(played)) position.tryMove(...vectorOf(step));
    const answer = solveOptimally(position, by, AMPLE);
    const optimum = optimumOf(position, by);
    if (optimum === null) return expect(answer).toEqual({ status: 'unsolvable' });
    expect(answer).toMatchObject({ status: 'solved', proved: true });
    expect(solutionOf(level, played + answer.lurd)).toBe(played + answer.lurd);
    expect(scoreOf(level, answer.lurd)[by]).toBe(optimum);
  }

  test('it agrees with breadth-first search on random levels', () => {
    fc.assert(
      fc.property(smallLevels(5, 3), ({ level }) => {
        expectOptimum(level);
      }),
      { numRuns: 100 },
    );
  });

  test('and from the middle of solvable ones', () => {
    fc.assert(
      fc.property(smallLevels(5, 4), fc.nat(20), ({ level, seed }, played) => {
        const start = scramble(level, seededRandom(seed), 200);
        fc.pre(start !== null);
        expectOptimum(start.level, start.lurd.slice(0, played));
      }),
      { numRuns: 60 },
    );
  });

  test.each([
    ['a start with every box home', '#######|#-----#|#-@*--#|#-----#|#######'],
    ['the same with no push to make', '####|#@*#|####'],
    ['boxes that are frozen on goals', '######|#**--#|#-@$.#|######'],
    ['a goal behind them', '#######|#.**--#|###@$-#|#######'],
    ['ornaments', '#####--|#@$.#-$|#####-*'],
  ])('%s', (_, picture) => {
    expectOptimum(levelOf(picture));
  });

  test('with no time, the answer is unknown', () => {
    const position = new Position(levelOf('######|#@$-.#|######'));
    expect(solveOptimally(position, by, { seconds: 0 })).toEqual({ status: 'unknown', reason: 'time' });
  });
});

test('it proves a level with too many boxes to give each a goal of its own', () => {
  const level = levelOf(`@##|${'-$.|-##|'.repeat(70)}-##`);
  const answer = solveOptimally(new Position(level), 'pushes', AMPLE);
  expect(answer.proved).toBe(true);
  expect(scoreOf(level, solutionOf(level, answer.lurd)).pushes).toBe(70);
});

test('it proves a level that takes breadth-first search a million positions', () => {
  // That search meets 998,770 positions before it finds the 27 moves, which is too slow to repeat here.
  const level = levelOf('.-----.|--$-$--|---#---|--$@$--|.-----.');
  const answer = solveOptimally(new Position(level), 'moves', AMPLE);
  expect(answer.proved).toBe(true);
  expect(solutionOf(level, answer.lurd)).toHaveLength(27);
});

test('layouts with the same hash are told apart', () => {
  const level = levelOf('@$--.');
  const cells = new Cells(surveyTerrain(level), markedSquares(level.floor));
  cells.keys.fill(0);
  const layouts = new Layouts(cells, new Meter(AMPLE));
  layouts.draft([1]);
  const first = layouts.keepDraft(0);
  layouts.draftPush(first, 1, 2);
  expect(layouts.findDraft()).toBe(0);
  layouts.draftPush(layouts.keepDraft(0), 2, 1);
  expect(layouts.findDraft()).toBe(first);
});
