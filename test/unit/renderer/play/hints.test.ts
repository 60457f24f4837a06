import { expect, test } from 'vitest';
import { endless, failing, sessionOn, settled } from '../../../support/session';

const YARD = '#########|#@------#|#-$--$--#|#--..---#|#-------#|#########';
const HALL = '########|#@-$--.#|########';

const isAnswered = ({ hints }) => !['searching', 'rewinding'].includes(hints.shown?.stage);

async function hint(session) {
  session.hints.next();
  await settled(() => isAnswered(session));
  return session.hints.shown;
}

test('each press reveals one degree more, and only the last one moves', async () => {
  const { session } = sessionOn(HALL);
  const stages = [];
  for (const _press of [1, 2, 3])
    stages.push([(await hint(session)).stage, session.game.isHinted, session.game.moves]);
  expect(stages).toEqual([
    ['solvable', false, 0],
    ['box', true, 0],
    ['target', true, 0],
  ]);
  expect([await hint(session), session.game.lurd()]).toEqual([null, 'rRRR']);
  expect([session.solutions.standing, session.solutions.stored[0].help]).toEqual([
    'Solved with hints',
    'hint',
  ]);
});

test('asking only whether it is solvable leaves a solution unaided', async () => {
  const { session, play } = sessionOn(HALL);
  await hint(session);
  play('rrrr');
  expect(session.solutions.standing).toBe('Your first solution');
});

test('presses that come before the first answer count', async () => {
  const { session } = sessionOn(HALL);
  session.hints.next();
  session.hints.next();
  expect((await hint(session)).stage).toBe('target');
});

test('a hint holds while the player walks, and goes with a push or with the switch', async () => {
  const { session, play, prefer } = sessionOn(HALL);
  await hint(session);
  play('r');
  expect(session.hints.shown).toEqual({ stage: 'solvable' });
  play('r');
  expect(session.hints.shown).toBeNull();
  await hint(session);
  prefer({ helpOffered: false });
  expect(session.hints.shown).toBeNull();
});

test('in a lost position it finds the last solvable one, and goes there', async () => {
  const { session, play } = sessionOn(YARD);
  play('rddrrrruul');
  expect(await hint(session)).toEqual({ stage: 'lost', safeMoves: 2, isCertain: true });
  await hint(session);
  expect(session.game.moves).toBe(2);
});

test('a known solution answers with no search', () => {
  const entry = { solutions: [{ title: '', lurd: 'rRRR' }] };
  const { session } = sessionOn(HALL, { entry, jobs: { quickSearch: endless } });
  session.hints.next();
  expect(session.hints.shown).toEqual({ stage: 'solvable' });
});

test('a search holds nothing up, and a push calls it off', async () => {
  const { session, signals, play } = sessionOn(HALL, {
    preferences: { deadlockWarnings: false },
    jobs: { quickSearch: failing, search: endless },
  });
  session.hints.next();
  await settled(() => signals.length === 3);
  play('rr');
  expect([session.game.moves, session.hints.shown, signals[2].aborted]).toEqual([2, null, true]);
});

test('if every worker fails it names the cause, and the next press searches longer', async () => {
  const { session } = sessionOn(HALL, { jobs: { deadlock: failing, quickSearch: failing, search: failing } });
  const cause = { code: 'verbatim', text: 'it broke' };
  expect(await hint(session)).toEqual({ stage: 'unknown', seconds: 20, cause });
  expect(await hint(session)).toMatchObject({ stage: 'unknown', seconds: 80 });
});
