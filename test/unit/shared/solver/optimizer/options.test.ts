import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countPushes, DIRECTIONS, vectorOf } from '../../../../../src/shared/sokoban/direction';
import { markedSquares } from '../../../../../src/shared/sokoban/grid';
import { bestOfAll } from '../../../../../src/shared/sokoban/lines/splice';
import { Position } from '../../../../../src/shared/sokoban/position';
import { compareBy, replay, scoreOf, solutionOf } from '../../../../../src/shared/sokoban/scores';
import { optimize } from '../../../../../src/shared/solver/optimizer/optimize';
import { runSearch } from '../../../../../src/shared/solver/requests';
import { levelOf } from '../../../../support/boards';
import { AMPLE } from '../../../../support/budgets';
import { cheapestFirst } from '../../../../support/exhaustive';
import { optimumOf } from '../../../../support/optimum';
import { pushesOf, wanderedLevels } from '../../../../support/wandering';

const PAIR = levelOf('#######|#-----#|#@$-.-#|#-$-.-#|#-----#|#######');
const pushesAt = (lurd) => [...lurd.matchAll(/[A-Z]/g)].map(({ index }) => index);
const optimized = (level, lurd, by, options) => optimize(level, lurd, by, AMPLE, undefined, options);

/** Step by step, the best of all six scores. */
function bestScoreOf(level, by) {
  const pending = [{ lurd: '', position: new Position(level), score: scoreOf(level, ''), lastBox: 0 }];
  const seen = new Set();
  for (;;) {
    const { lurd, position, score, lastBox } = pending.sort((a, b) => compareBy(by)(b.score, a.score)).pop();
    if (position.isSolved) return score;
    const key = [markedSquares(position.boxes), position.player, lurd.at(-1), lastBox].join(' ');
    if (seen.has(key)) continue;
    seen.add(key);
    for (const direction of DIRECTIONS) {
      const next = position.clone();
      const step = next.tryMove(...vectorOf(direction));
      if (!step) continue;
      const box = step === direction ? lastBox : 2 * next.player - position.player;
      pending.push({ lurd: lurd + step, position: next, score: scoreOf(level, lurd + step), lastBox: box });
    }
  }
}

describe.each(['moves', 'pushes'] as const)('by %s', (by) => {
  test('only the pushes of a range change, and `proved` is still about the whole', () => {
    fc.assert(
      fc.property(wanderedLevels(), fc.boolean(), ({ level, wander, random }, secondary) => {
        const lurd = wander(60);
        const at = pushesAt(lurd);
        const from = 1 + random(at.length);
        const to = from + random(at.length - from + 1);
        const line = [lurd];
        const options = { range: { from, to }, others: [wander()], secondary };
        const result = optimize(level, lurd, by, AMPLE, (better) => line.push(better), options);
        expect(result).toEqual({ lurd: line.at(-1), proved: from === 1 && to === at.length });
        const head = lurd.slice(0, from > 1 ? at[from - 2] + 1 : 0);
        const tail = lurd.slice(at[to] ?? lurd.length);
        for (const [index, better] of line.slice(1).entries()) {
          expect(solutionOf(level, better)).toBe(better);
          expect(compareBy(by)(scoreOf(level, better), scoreOf(level, line[index]))).toBeLessThan(0);
          expect(better.startsWith(head) && better.endsWith(tail)).toBe(true);
          const pushes = pushesOf(level, better);
          expect(pushes.slice(pushes.length - countPushes(tail))).toEqual(pushesOf(level, lurd).slice(to));
        }
        if (result.proved) expect(scoreOf(level, result.lurd)[by]).toBe(optimumOf(new Position(level), by));
      }),
      { numRuns: 40 },
    );
  });

  test('a range becomes as short as exhaustive search makes it', () => {
    fc.assert(
      fc.property(wanderedLevels(4, 2), ({ level, wander, random }) => {
        const lurd = wander(60);
        const at = pushesAt(lurd);
        // The walk after the range is not the range's to shorten, so here there is none.
        const to = at.findLastIndex((move, index) => index > 0 && at[index - 1] === move - 1);
        fc.pre(to > 0);
        const from = 1 + random(to);
        const head = lurd.slice(0, from > 1 ? at[from - 2] + 1 : 0);
        const [start, end] = [head, lurd.slice(0, at[to])].map((moves) => replay(level, moves).position);
        let least = 0;
        for (const state of cheapestFirst(level, start, by, 'push')) {
          least = state[by];
          if (state.player === end.player && `${state.boxes}` === `${end.boxes}`) break;
        }
        const outside = scoreOf(level, head + lurd.slice(at[to]))[by];
        const result = optimized(level, lurd, by, { range: { from, to } });
        expect(scoreOf(level, result.lurd)[by]).toBe(outside + least);
      }),
      { numRuns: 25 },
    );
  });

  test('the secondary scores of a tiny level become the best there are', () => {
    fc.assert(
      fc.property(wanderedLevels(4, 2), ({ level, wander }) => {
        const result = optimized(level, wander(), by, { secondary: true });
        const [score, best] = [scoreOf(level, result.lurd), bestScoreOf(level, by)];
        // The other measure is not proved.
        fc.pre(score.moves === best.moves && score.pushes === best.pushes);
        expect(score).toEqual(best);
      }),
      { numRuns: 25 },
    );
  });

  test('with no memory to search in, several solutions still give the best of all', () => {
    fc.assert(
      fc.property(wanderedLevels(), ({ level, wander }) => {
        const [lurd, ...others] = [wander(), wander(), wander(), wander().slice(0, -1)];
        const lines = [lurd, ...others].map((line) => ({ lurd: line, tag: null, isOwn: true }));
        const { moves, pushes } = bestOfAll(level, lines, by);
        const result = optimize(level, lurd, by, { ...AMPLE, megabytes: 0 }, undefined, { others });
        expect(scoreOf(level, result.lurd)).toMatchObject({ moves, pushes });
      }),
      { numRuns: 25 },
    );
  });
});

test('the walks on both sides of a range stay as they are', () => {
  const request = { task: 'optimize', lurd: 'udRlrRllrldRlrR', by: 'moves', seconds: 600 } as const;
  const outcome = runSearch(PAIR, { ...request, range: { from: 2, to: 2 } });
  expect(outcome).toMatchObject({ solution: 'udRRllrldRlrR', proved: false });
});

test('the secondary scores change only if that is asked for', () => {
  const level = levelOf('########|#@-----#|#------#|#----$.#|########');
  expect(optimized(level, 'rdrdrR', 'moves', {})).toEqual({ lurd: 'rdrdrR', proved: true });
  expect(optimized(level, 'rdrdrR', 'moves', { secondary: true })).toEqual({ lurd: 'ddrrrR', proved: true });
});

test('a range beyond the last push is refused', () => {
  expect(() => optimized(PAIR, 'RRlldRR', 'moves', { range: { from: 2, to: 5 } })).toThrow(
    'no pushes 2 to 5',
  );
});
