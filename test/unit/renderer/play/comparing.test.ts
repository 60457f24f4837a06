import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { compareLengths } from '../../../../src/shared/progress/ranking';
import { solutionOf } from '../../../../src/shared/sokoban/scores';
import { sessionOn } from '../../../support/session';
import { walledIn, wanderedLevels } from '../../../support/wandering';

const PAIR = '#######|#-----#|#@$-.-#|#-$-.-#|#-----#|#######';
const [SLOW_START, SLOW_END, SHORTEST] = ['udRRlldRR', 'RRlldRlrlrR', 'RRlldRR'];
const MINE = { maker: 'player', help: null };
const SOLVERS = { maker: 'solver', help: 'solver' };

async function comparing(picture: string, a: string, b: string, credits = [MINE, MINE]) {
  const made = sessionOn(picture);
  const { solutions, comparing } = made.session;
  for (const [index, credit] of credits.entries()) solutions.keep([a, b][index], credit);
  comparing.open({ title: 'A', lurd: a }, { title: 'B', lurd: b });
  await vi.dynamicImportSettled();
  return { ...made, comparison: comparing.comparison };
}

test('each difference says who gains what, and the better sides are taken at first', async () => {
  const { comparison, session, heard } = await comparing(PAIR, SLOW_START, SLOW_END);
  expect(comparison.differences.map((span) => comparison.gainIn(span))).toEqual([
    'B gains 2 moves',
    'A gains 4 moves',
  ]);
  expect(comparison.result.lurd).toBe(SHORTEST);
  comparison.take();
  expect([comparison.result.lurd, comparison.canKeep]).toEqual([SLOW_START, false]);
  expect(heard.spoken.at(-1)).toBe(
    'Difference 1 of 2. B gains 2 moves. A is taken. The result has 9 moves and 4 pushes.',
  );
  comparison.take('b');
  comparison.keep();
  expect([session.solutions.find(SHORTEST), session.comparing.comparison]).toMatchObject([MINE, null]);
});

test('the boards step together, the shorter waits, and the game is left alone', async () => {
  const { comparison, session, play } = await comparing(PAIR, SLOW_START, SLOW_END);
  const shown = () => ['a', 'b'].map((side) => comparison.gameOf(side).lurd());
  comparison.jumpTo(2);
  expect(shown()).toEqual(['ud', 'R']);
  comparison.goToPush(1);
  expect(shown()).toEqual(['udR', 'R']);
  comparison.show(comparison.beyond(1));
  expect([shown(), comparison.index]).toEqual([['udRRlldR', 'RRlldR'], 1]);
  comparison.toggleReplay(1);
  vi.runAllTimers();
  expect([shown(), comparison.isPlaying, session.game.lineLength]).toEqual([
    [SLOW_START, SLOW_END],
    false,
    0,
  ]);
  play('u');
  expect(session.comparing.comparison).toBeNull();
});

test.each([
  [[MINE, SOLVERS], { maker: 'player', help: 'solver' }],
  [[{ maker: 'player', help: 'optimizer' }, MINE], { maker: 'player', help: 'optimizer' }],
  [
    [
      { maker: 'player', help: 'optimizer' },
      { maker: { name: 'Ann' }, help: null },
    ],
    { maker: 'player', help: 'file' },
  ],
  [[SOLVERS, { maker: { name: 'Ann' }, help: null }], { maker: { name: 'Ann' }, help: 'solver' }],
])('what is kept has the help of both sides, and solves no level: %j', async (credits, expected) => {
  const { comparison, session } = await comparing(PAIR, SLOW_START, SLOW_END, credits);
  comparison.keep();
  expect(session.solutions.find(SHORTEST)).toMatchObject(expected);
});

test.each([
  ['RR', /^Only two solutions/],
  [SHORTEST, /the same moves/],
])('%s is refused with a reason', async (lurd, reason) => {
  const { comparison, heard } = await comparing(PAIR, SHORTEST, lurd, []);
  expect(comparison).toBeNull();
  expect(heard.status).toMatch(reason);
});

test('the first result is never worse than either, and the boards agree where a difference begins', async () => {
  await fc.assert(
    fc.asyncProperty(wanderedLevels(), async ({ level, wander }) => {
      const [a, b] = [wander(), wander()];
      fc.pre(a !== b);
      const { comparison, session } = await comparing(walledIn(level), a, b);
      const { result, sides } = comparison;
      expect(solutionOf(session.level, result.lurd)).toBe(result.lurd);
      expect(Math.max(compareLengths(result, sides.a), compareLengths(result, sides.b))).toBeLessThanOrEqual(
        0,
      );
      for (const span of comparison.differences) {
        comparison.show(span);
        expect(comparison.difference).toBe(span);
        expect(comparison.gameOf('a').position.boxes).toEqual(comparison.gameOf('b').position.boxes);
      }
    }),
    { numRuns: 40 },
  );
});
