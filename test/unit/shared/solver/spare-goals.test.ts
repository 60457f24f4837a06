import fc from 'fast-check';
import { expect, test } from 'vitest';
import { QUICK_JOBS } from '../../../../src/shared/jobs/table';
import { DeadlockDetector } from '../../../../src/shared/sokoban/deadlocks/detector';
import { markedSquares } from '../../../../src/shared/sokoban/grid';
import { type Level, parseLevel } from '../../../../src/shared/sokoban/level';
import { solutionOf } from '../../../../src/shared/sokoban/scores';
import { runSearchWithSpareGoals } from '../../../../src/shared/solver/spare-goals';
import { rows } from '../../../support/boards';
import { explore } from '../../../support/exhaustive';
import { pick, seededRandom, smallLevels } from '../../../support/random-levels';

const spareLevelOf = (picture: string) => parseLevel(rows(picture), { allowsSpareGoals: true }).value;

const isHome = (level: Level, boxes: Uint8Array) => markedSquares(boxes).every((box) => level.goals[box]);

/** With a box lifted out, and the fewest pushes by exhaustive search: infinite if there is no solution. */
const withSpareGoals = smallLevels(5, 4)
  .filter(({ level }) => level.boxCount > 1)
  .map(({ level: full, seed }) => {
    const boxes = full.boxes.with(pick(seededRandom(seed), markedSquares(full.boxes), 1)[0], 0);
    const level = { ...full, boxes, boxCount: full.boxCount - 1 };
    const ends = [...explore(level, [level], 'push').values()].filter((state) => isHome(level, state.boxes));
    return { level, fewest: Math.min(...ends.map(({ pushes }) => pushes)) };
  })
  .filter(({ fewest }) => fewest > 0);

test('the solver, the warnings and the lower bound agree with exhaustive search', async () => {
  const verdicts = new Set<string>();
  await fc.assert(
    fc.asyncProperty(withSpareGoals, async ({ level, fewest }) => {
      const { status, solution } = runSearchWithSpareGoals(level, { task: 'check', lurd: '', seconds: 60 });
      verdicts.add(status);
      expect(status).toBe(Number.isFinite(fewest) ? 'solved' : 'unsolvable');
      if (solution === null) return;
      expect(solutionOf(level, solution)).toBe(solution);
      expect(solutionOf(level, solution.slice(0, -1))).toBeNull();
      expect(new DeadlockDetector(level).check(level)).toBeNull();
      const bound = await QUICK_JOBS.pushesLeft({ level, boxes: level.boxes });
      expect(bound.value).toBeGreaterThan(0);
      expect(bound.value).toBeLessThanOrEqual(fewest);
    }),
    { numRuns: 300 },
  );
  expect(verdicts.size).toBe(2);
});

test('a goal that is shut off for good need not be filled', () => {
  const level = spareLevelOf('########|#.-*@$.#|########');
  const shut = spareLevelOf('#########|#.-**@$.#|#########');
  for (const each of [level, shut])
    expect(runSearchWithSpareGoals(each, { task: 'check', lurd: '', seconds: 60 }).solution).toBe('R');
});

test('a lost line is rewound to before you got stuck, and a solution is shortened', () => {
  const level = spareLevelOf('########|#------#|#@$---.#|#---.--#|########');
  const rewound = runSearchWithSpareGoals(level, {
    task: 'rewind',
    lurd: 'RRdrU',
    safeMoves: null,
    seconds: 60,
  });
  expect(rewound).toMatchObject({ status: 'solved', solution: expect.stringMatching(/^RRdr/) });
  const shorter = runSearchWithSpareGoals(level, {
    task: 'optimize',
    lurd: 'udRRRR',
    by: 'moves',
    seconds: 60,
  });
  expect(shorter).toMatchObject({ solution: 'RRRR', proved: false });
});

test('only the sandbox may have spare goals, and never spare boxes', () => {
  expect(parseLevel(rows('#@$..#')).error.code).toBe('boxesUnlikeGoals');
  expect(parseLevel(rows('#@$$.#'), { allowsSpareGoals: true }).error.code).toBe('boxesUnlikeGoals');
});
