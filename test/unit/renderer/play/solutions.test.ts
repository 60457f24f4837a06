import { expect, test, vi } from 'vitest';
import { pasteMoves } from '../../../../src/renderer/play/clipboard/paste';
import { NO_PROGRESS } from '../../../../src/shared/progress/progress';
import { markOf } from '../../../../src/shared/progress/ranking';
import { endless, sessionOn, settled } from '../../../support/session';

const ROOM = '######|#@---#|#-$--#|#--.-#|######';
const HALL = '########|#@-$--.#|########';
const SOLVERS = { maker: 'solver', help: 'solver' };
const ANN = { name: 'Ann' };

const creditsOf = ({ solutions }) => solutions.all.map(({ lurd, maker, help }) => [lurd, maker, help]);
const holding = (...solutions) => ({
  progress: { ...NO_PROGRESS, solutions: solutions.map((each) => ({ name: null, foundAt: 1, ...each })) },
});

function paste(session, text: string) {
  pasteMoves(session, text, session.services);
  vi.runAllTimers();
}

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
  expect(standings).toEqual(['Your first solution', 'A new best, by 2 moves', 'Your best is still 5 moves']);
  solutions.rename(solutions.stored[0], 'Detour');
  solutions.delete(solutions.stored[0]);
  expect([solutions.stored.length, deletions.latest]).toEqual([1, 'Solution deleted']);
  deletions.undoLatest();
  expect(solutions.all.map(({ title }) => title)).toEqual(['Detour', 'Solution 2']);
});

test("a file's solution replays, but solves the level only when the player plays it", () => {
  const { session, play } = sessionOn(ROOM, {
    entry: { solutions: [{ title: 'Solution by Ann', lurd: 'dRurD' }] },
  });
  session.lines.replaySolution('dRurD', 'file');
  vi.runAllTimers();
  expect([session.solutions.standing, session.solutions.stored]).toEqual([
    'By Ann, so it does not count as yours',
    [],
  ]);
  session.lines.restart();
  play('drurd');
  expect([session.solutions.standing, creditsOf(session)]).toEqual([
    'Your first solution',
    [['dRurD', 'player', null]],
  ]);
});

test("the solver's answer solves nothing, and leaves the line in play alone, until the player plays it by hand", async () => {
  const { session, play } = sessionOn(HALL);
  play('rlrr');
  const before = session.progress.history;
  await session.solver.start({ task: 'solve', lurd: 'rlrR', seconds: 600, goodEnough: null }, SOLVERS);
  expect([session.progress.history, session.game.canRedo]).toEqual([before, false]);
  session.lines.replaySolution('rlrRRR', 'solver', 4);
  vi.runAllTimers();
  expect([session.game.isCompleted, creditsOf(session)]).toEqual([true, [['rlrRRR', 'solver', 'solver']]]);
  session.lines.restart();
  play('rlrrrr');
  expect(creditsOf(session)).toEqual([['rlrRRR', 'player', null]]);
});

test("an optimised solution is the player's best, and is marked so", async () => {
  const { session, play } = sessionOn(HALL);
  play('rlrrrr');
  const request = { task: 'optimize', lurd: 'rlrRRR', by: 'moves', seconds: 600 };
  await session.solver.start(request, { maker: 'player', help: 'optimizer' });
  expect(markOf(session.progress).best).toEqual({ moves: 4, pushes: 3, help: 'optimizer' });
});

test('playing the same moves again unaided clears the help, but replaying or pasting them does not', () => {
  const { session, play } = sessionOn(HALL, holding({ lurd: 'rRRR', maker: 'player', help: 'hint' }));
  paste(session, 'RRRR');
  session.lines.replaySolution('rRRR', 'hint');
  vi.runAllTimers();
  expect(session.solutions.standing).toBe('Solved with hints');
  session.lines.restart();
  play('rrrr');
  expect(creditsOf(session)).toEqual([['rRRR', 'player', null]]);
});

test.each([
  ['plain moves', 'RLRRRR', ['rlrRRR', 'player', null]],
  ["another's solution", 'RRRR', ['rRRR', ANN, null]],
  ["another's solution with a blocked move", 'RURRR', ['rRRR', ANN, null]],
  ['text that names a solver', 'Solution 6/3 (YASS 2.1 Solver)\nrlrRRR', ['rlrRRR', 'solver', 'solver']],
  [
    'text that names an optimiser',
    'Solution 6/3 (YASS 2.1 Optimizer)\nrlrRRR',
    ['rlrRRR', 'player', 'optimizer'],
  ],
])('who made a paste of %s', (_what, text, credit) => {
  const { session } = sessionOn(HALL, holding({ lurd: 'rRRR', maker: ANN, help: null }));
  paste(session, text);
  expect([session.game.isCompleted, creditsOf(session).at(-1)]).toEqual([true, credit]);
});

test('a corrected maker outlasts undo and redo, but not playing the level from its start', () => {
  const { session, play } = sessionOn(HALL);
  paste(session, 'RRRR');
  session.solutions.correct(session.solutions.all[0], { maker: ANN, help: null });
  session.lines.undo('step');
  play('r');
  session.lines.restart();
  session.lines.redoAll();
  expect([creditsOf(session), markOf(session.progress).best]).toEqual([[['rRRR', ANN, null]], null]);
  const [{ correctedAt }] = session.solutions.stored;
  session.lines.restart();
  play('rrrr');
  expect(creditsOf(session)).toEqual([['rRRR', 'player', null]]);
  expect(session.solutions.stored[0].correctedAt).toBeGreaterThan(correctedAt);
});

test("a file's saved game, resumed and finished, is no unaided solution", () => {
  const { session, play } = sessionOn(HALL);
  session.lines.goToMoves({ lurd: 'rR' }, 'file');
  play('rr');
  expect(creditsOf(session)).toEqual([['rRRR', 'player', 'file']]);
});

test('a reverse snapshot is pasted into reverse play', () => {
  const { session, heard } = sessionOn(HALL);
  paste(session, 'SaveGame\n[4r]L*\nL');
  expect([session.isReverse, session.game.lurd(), session.game.lineLength]).toEqual([true, 'rrrrL', 6]);
  expect(heard.problems).toEqual([]);
});

test('only the last improvement of a search is kept, also if it is stopped', async () => {
  const search = (_input, report) => {
    for (const solution of ['rlrlrRRR', 'rlrRRR']) report({ solution });
    return endless();
  };
  const {
    session: { solver, solutions },
  } = sessionOn(HALL, { jobs: { search } });
  void solver.start({ task: 'solve', lurd: '', seconds: 600, goodEnough: null }, SOLVERS);
  await settled(() => solver.run.solution === 'rlrRRR');
  solver.stop();
  expect([solver.run.ending, solutions.stored]).toMatchObject(['stopped', [{ lurd: 'rlrRRR' }]]);
});

test('an answer that comes after the level was left is filed nowhere', async () => {
  const { session, saved } = sessionOn(HALL);
  const searching = session.solver.start(
    { task: 'solve', lurd: '', seconds: 600, goodEnough: null },
    SOLVERS,
  );
  session.close();
  await searching;
  expect([session.solutions.stored, saved]).toEqual([[], []]);
});
