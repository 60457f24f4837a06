import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stepsOf, vectorOf } from '../../../../src/shared/sokoban/direction';
import { markedSquares } from '../../../../src/shared/sokoban/grid';
import { Position } from '../../../../src/shared/sokoban/position';
import { replay } from '../../../../src/shared/sokoban/scores';
import { solve } from '../../../../src/shared/solver/solve';
import { levelOf } from '../../../support/boards';
import { AMPLE } from '../../../support/budgets';
import { keyOf, solvablePositions, successors } from '../../../support/exhaustive';
import { pick, randomLevel, seededRandom, smallLevels } from '../../../support/random-levels';

const strategies = fc.nat(5);

function expectTruth(level, solvable, strategy) {
  const isSolvable = successors(level, level, 'push').some((next) => solvable.has(keyOf(level, next)));
  const answer = solve(new Position(level), AMPLE, strategy);
  expect(answer.status).toBe(isSolvable ? 'solved' : 'unsolvable');
  if (answer.status === 'solved')
    expect(replay(level, answer.lurd)).toMatchObject({ solved: true, lurd: answer.lurd });
}

/** An open board on which each box is one push from its goal, with `extra` for its last rows. */
function manyBoxes(side, extra = []) {
  const row = ' $. '.repeat(side / 4);
  return levelOf([
    ' @',
    ...Array.from({ length: side - 1 - extra.length }, (_, y) => (y % 2 ? ' ' : row)),
    ...extra,
  ]);
}

describe('solve', () => {
  it('agrees with exhaustive search on random levels', () => {
    fc.assert(
      fc.property(smallLevels(5, 3), strategies, ({ level }, strategy) =>
        expectTruth(level, solvablePositions(level), strategy),
      ),
    );
  });

  it('agrees with it on solvable positions, one push on from them, and with every box home', () => {
    fc.assert(
      fc.property(smallLevels(5, 4), strategies, ({ level, seed }, strategy) => {
        const solvable = solvablePositions(level);
        const states = [...solvable.values()];
        const [any] = pick(seededRandom(seed), states, 1);
        for (const { boxes, player } of [
          states[0],
          states.at(-1),
          ...successors(level, any, 'push').slice(0, 2),
        ]) {
          expectTruth({ ...level, boxes, player }, solvable, strategy);
        }
      }),
      { numRuns: 50 },
    );
  });

  it('goes on from a position in play, and leaves it as it was', () => {
    const position = new Position(levelOf('#######|#@$--.#|#######'));
    position.tryMove(1, 0);
    expect(solve(position, AMPLE)).toEqual({ status: 'solved', lurd: 'RR' });
    expect(position.pushes).toBe(1);
    for (const step of stepsOf('RR')) position.tryMove(...vectorOf(step));
    expect(solve(position, AMPLE)).toEqual({ status: 'solved', lurd: '' });
  });

  it('needs a push where every box starts home', () => {
    const level = levelOf('-----|-@*--|-----');
    const answer = solve(new Position(level), AMPLE);
    expect(answer.status === 'solved' && replay(level, answer.lurd).solved).toBe(true);
    expect(solve(new Position(levelOf('#####|#@*-#|#####')), AMPLE)).toEqual({ status: 'unsolvable' });
  });

  it('says that it does not know when the time or the memory is too little', () => {
    const position = new Position(manyBoxes(256));
    expect(solve(position, { seconds: 0 })).toEqual({ status: 'unknown', reason: 'time' });
    expect(solve(position, { ...AMPLE, megabytes: 1 })).toEqual({ status: 'unknown', reason: 'memory' });
  });

  it('never gives a wrong answer for want of memory', () => {
    fc.assert(
      fc.property(
        smallLevels(5, 3),
        fc.double({ min: 0, max: 0.15, noNaN: true }),
        ({ level }, megabytes) => {
          const { status } = solve(new Position(level), { ...AMPLE, megabytes });
          expect(['unknown', solve(new Position(level), AMPLE).status]).toContain(status);
        },
      ),
      { numRuns: 50 },
    );
  });

  it('solves a board with too many boxes for a plan, and sees that one is stuck', () => {
    const level = manyBoxes(48);
    expect(markedSquares(level.boxes).length).toBeGreaterThan(250);
    const answer = solve(new Position(level), AMPLE);
    expect(answer.status === 'solved' && replay(level, answer.lurd).solved).toBe(true);
    expect(solve(new Position(manyBoxes(48, [' ', '$ .'])), AMPLE)).toEqual({ status: 'unsolvable' });
  });

  it('reports progress while it searches', () => {
    const level = manyBoxes(256);
    const reports = [];
    const stop = new Error('enough');
    const onProgress = (progress) => {
      reports.push(progress);
      if (progress.positions > 0) throw stop;
    };
    expect(() => solve(new Position(level), { ...AMPLE, onProgress })).toThrow(stop);
    expect(reports.at(-1).seconds).toBeGreaterThan(0);
  });

  it('gives the same solution every time', () => {
    const random = seededRandom(1);
    const level = randomLevel(random, { width: 6, height: 6, boxes: 3, wallPercent: 0 });
    const { boxes, player } = [...solvablePositions(level).values()].at(-1);
    const position = new Position({ ...level, boxes, player });
    expect(solve(position, AMPLE)).toEqual({ ...solve(position, AMPLE), status: 'solved' });
  });
});
