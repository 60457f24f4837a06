import { expect, test, vi } from 'vitest';
import { endless, sessionOn, settled } from '../../../support/session';

const ROOM = '######|#@---#|#-$--#|#--.-#|######';
const HALL = '########|#@-$--.#|########';

test('every solution is kept and ranked, and a deleted one comes back to its place', () => {
  const {
    session: { solutions, lines, deletions },
    play,
  } = sessionOn(ROOM);
  const standings = ['rldrurd', 'drurd', 'rldrurd'].map((moves) => {
    lines.restart();
    play(moves);
    return solutions.standing;
  });
  expect(standings).toEqual(['Your first solution', 'A new best, beating 7/2', 'Your best is still 5/2']);
  solutions.rename(solutions.stored[0], 'Detour');
  solutions.delete(solutions.stored[0]);
  expect([solutions.stored.length, deletions.latest]).toEqual([1, 'Solution deleted']);
  deletions.undoLatest();
  expect(solutions.all.map(({ title }) => title)).toEqual(['Detour', 'Solution 2']);
});

test("a file's solution replays, but solves the level only when the player plays it", () => {
  const { session, play } = sessionOn(ROOM, {
    entry: { solutions: [{ title: 'By a friend', lurd: 'dRurD' }] },
  });
  session.lines.replaySolution('dRurD', 'file');
  vi.runAllTimers();
  expect([session.solutions.standing, session.solutions.stored]).toEqual([
    'This solution came from a file',
    [],
  ]);
  session.lines.restart();
  play('drurd');
  expect(session.solutions.standing).toBe('Your first solution');
});

test("the solver's answer is a branch, and leaves the position alone", async () => {
  const { session, play } = sessionOn(HALL);
  play('rlrr');
  await session.solver.start({ task: 'solve', lurd: 'rlrR', seconds: 600, goodEnough: null }, 'solver');
  expect([session.game.moves, session.solutions.stored]).toMatchObject([
    4,
    [{ lurd: 'rlrRRR', help: 'solver' }],
  ]);
});

test('only the last improvement of a search is kept, also if it is stopped', async () => {
  const search = (_input, report) => {
    for (const solution of ['rlrlrRRR', 'rlrRRR']) report({ solution });
    return endless();
  };
  const {
    session: { solver, solutions },
  } = sessionOn(HALL, { jobs: { search } });
  void solver.start({ task: 'solve', lurd: '', seconds: 600, goodEnough: null }, 'solver');
  await settled(() => solver.run.solution === 'rlrRRR');
  solver.stop();
  expect([solver.run.ending, solutions.stored]).toMatchObject(['stopped', [{ lurd: 'rlrRRR' }]]);
});

test('an answer that comes after the level was left is filed nowhere', async () => {
  const { session, saved } = sessionOn(HALL);
  const searching = session.solver.start(
    { task: 'solve', lurd: '', seconds: 600, goodEnough: null },
    'solver',
  );
  session.close();
  await searching;
  expect([session.solutions.stored, saved]).toEqual([[], []]);
});
