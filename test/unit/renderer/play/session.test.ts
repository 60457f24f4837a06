import { expect, test, vi } from 'vitest';
import { pasteMoves } from '../../../../src/renderer/play/clipboard/paste';
import { ok } from '../../../../src/shared/base/result';
import { NO_PROGRESS } from '../../../../src/shared/progress/progress';
import { endless, sessionOn, settled } from '../../../support/session';

const ROOM = '######|#@---#|#-$--#|#--.-#|######';
const CORRIDOR = '########|#@-$--.#|########';
const BY_SOLVER = { maker: 'solver', help: 'solver' };

test('closing ends every timer, search and subscription, and saves first', async () => {
  const jobs = { deadlock: endless, quickSearch: endless, search: endless };
  const { session, heard, saved, signals, play, prefer } = sessionOn(ROOM, { jobs });
  play('dr');
  session.hints.next();
  void session.deadlocks.backOut();
  void session.solver.start({ task: 'solve', lurd: '', seconds: 9, goodEnough: null }, BY_SOLVER);
  pasteMoves(session, '50(ud)', session.services);
  expect([vi.getTimerCount() > 2, signals.filter(({ aborted }) => !aborted).length]).toEqual([true, 5]);

  session.close();
  expect([vi.getTimerCount(), signals.filter(({ aborted }) => !aborted)]).toEqual([0, []]);
  expect(saved).toMatchObject([{ history: { depth: 3 } }]);
  const before = structuredClone(heard);
  prefer({ deadlockWarnings: false });
  prefer({ deadlockWarnings: true });
  session.change((game) => game.goTo(0));
  await vi.runAllTimersAsync();
  expect([heard, saved.length, signals.every(({ aborted }) => aborted)]).toEqual([before, 1, true]);
});

test('a search that is over as the level closes changes nothing', async () => {
  let answer = null;
  const search = () => new Promise((resolve) => (answer = resolve));
  const { session, saved } = sessionOn(ROOM, { jobs: { search } });
  const { services } = session;
  const { run } = services.jobs;
  // The job has settled, so that an abort comes too late for it.
  services.jobs.run = (...args) => run(...args).finally(() => session.close());
  const running = session.solver.start({ task: 'solve', lurd: '', seconds: 9, goodEnough: null }, BY_SOLVER);
  await settled(() => answer);
  answer(ok({ status: 'solved', solution: 'dRurD' }));
  await running;
  expect([session.solutions.stored, saved]).toEqual([[], []]);
});

test('opening a level is no change to it, and many changes are one save', () => {
  const { session, saved, play } = sessionOn(ROOM);
  vi.runAllTimers();
  expect(saved).toEqual([]);
  play('rrl');
  vi.advanceTimersByTime(399);
  play('l');
  expect(saved).toEqual([]);
  vi.advanceTimersByTime(1);
  session.close();
  expect(saved).toMatchObject([{ history: { depth: 4 } }]);
});

test.each([
  ['a bookmark', ({ bookmarks }) => bookmarks.markPosition(), { bookmarks: [{ lurd: '' }] }],
  ['the note', ({ annotations }) => annotations.setNote('Left first'), { note: 'Left first' }],
  [
    'a solution',
    ({ solutions }) => solutions.keep('dRurD', { maker: 'player', help: null }),
    { solutions: [{ lurd: 'dRurD' }] },
  ],
])('%s is saved by itself', (_what, change, kept) => {
  const { session, saved } = sessionOn(ROOM);
  change(session);
  vi.runAllTimers();
  expect(saved).toMatchObject([kept]);
});

test('a level resumes where it was, but a completed one at its start', () => {
  const { session, play } = sessionOn(ROOM);
  play('drur');
  expect(sessionOn(ROOM, { progress: session.progress }).session.game.lurd()).toBe('dRur');
  play('d');
  const { game } = sessionOn(ROOM, { progress: session.progress }).session;
  expect([game.moves, game.lineLength]).toEqual([0, 5]);
});

test('progress from elsewhere adds its lines and solutions, and the position stays', () => {
  const [here, there] = [sessionOn(ROOM), sessionOn(ROOM)];
  here.play('rd');
  there.play('drurd');
  here.session.adopt({ ...NO_PROGRESS, ...there.session.progress });
  const { game, solutions } = here.session;
  expect([game.lurd(), game.history.lines.length, solutions.stored.length]).toEqual(['rD', 2, 1]);
});

test('moves past MaxMoves beep, a jump beeps once, and undo never', () => {
  const { session, heard, play, prefer } = sessionOn(CORRIDOR, { entry: { maxMoves: 2 } });
  play('rr');
  expect(heard.beeps).toBe(0);
  play('rur');
  session.lines.undo('step');
  session.lines.restart();
  expect(heard.beeps).toBe(2);
  session.lines.redoAll();
  expect(heard.beeps).toBe(3);
  prefer({ beepSound: false });
  session.lines.restart();
  session.lines.redoAll();
  expect([heard.beeps, session.limitAlarms]).toEqual([3, 4]);
});
