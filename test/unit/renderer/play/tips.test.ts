import { signal } from '@preact/signals';
import { expect, test, vi } from 'vitest';
import { Tips } from '../../../../src/renderer/play/tips/tips';
import { sessionOn, settled } from '../../../support/session';

const YARD = '########|#------#|#-@$-.-#|#------#|########';

function learning(solvedSoFar: number | null, tipsShown: string[] = []) {
  const { session, play, prefer } = sessionOn(YARD, { preferences: { tipsShown } });
  const solved = signal(solvedSoFar);
  const tips = new Tips(session, {
    solved: () => solved.value,
    remember: (shown) => prefer({ tipsShown: shown }),
  });
  return { session, play, tips, solved };
}

test('the keys show once it is known that nothing is solved, until the first push, and not again', () => {
  const { session, play, tips, solved } = learning(null);
  expect(tips.shown).toBeNull();
  solved.value = 0;
  play('ud');
  expect([tips.shown, session.preferences.tipsShown]).toEqual(['keys', ['keys']]);
  play('r');
  expect(tips.shown).toBeNull();
  expect(learning(0, ['keys']).tips.shown).toBeNull();
});

test('backing away from a box tells that it cannot be pulled, for a while and once', () => {
  const { play, tips } = learning(1);
  play('rud');
  expect(tips.shown).toBeNull();
  play('l');
  expect(tips.shown).toBe('pull');
  vi.advanceTimersByTime(12_000);
  play('rl');
  expect(tips.shown).toBeNull();
});

test('the first dead end shows undo, before any other tip, until the position is safe again', async () => {
  const { session, play, tips } = learning(1);
  play('l');
  expect(tips.shown).toBe('pull');
  play('urrd');
  await settled(() => session.deadlocks.found);
  vi.advanceTimersByTime(60_000);
  expect(tips.shown).toBe('undo');
  session.change((game) => game.undo());
  expect(tips.shown).toBeNull();
  play('d');
  await settled(() => session.deadlocks.found);
  expect(tips.shown).toBeNull();
});

test('the mouse waits for two solved levels, and a tip can be closed', () => {
  expect(learning(1).tips.shown).toBeNull();
  const { play, tips } = learning(2);
  expect(tips.shown).toBe('mouse');
  tips.dismiss();
  play('u');
  expect(tips.shown).toBeNull();
});

test('someone who has solved much of the pack gets no tip', async () => {
  const { session, play } = learning(8);
  play('lurrd');
  await settled(() => session.deadlocks.found);
  expect(session.preferences.tipsShown).toEqual([]);
});
