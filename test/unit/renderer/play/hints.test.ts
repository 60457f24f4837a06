import { expect, test } from 'vitest';
import { ok } from '../../../../src/shared/base/result';
import { squareName } from '../../../../src/shared/sokoban/grid';
import { endless, failing, sessionOn, settled } from '../../../support/session';

const YARD = '#########|#@------#|#-$--$--#|#--..---#|#-------#|#########';
const HALL = '########|#@-$--.#|########';

const isAnswered = ({ hints }) => !['searching', 'rewinding'].includes(hints.shown?.stage);

async function hint(session) {
  session.hints.next();
  await settled(() => isAnswered(session));
  return session.hints.shown;
}

async function check(session) {
  session.hints.checkSolvable();
  await settled(() => isAnswered(session));
  return session.hints.shown;
}

const namesOf = ({ level }, squares: number[]) => squares.map((square) => squareName(level, square));

test('the first press shows the box, the second its route, and the third plays that', async () => {
  const { session, heard } = sessionOn(YARD);
  expect([(await hint(session)).stage, session.game.isHinted]).toEqual(['box', true]);
  expect(heard.spoken.at(-1)).toMatch(/^Push the box at [CF]3/);
  const { stage, nudge } = await hint(session);
  expect([stage, session.game.moves]).toEqual(['route', 0]);
  expect([await hint(session), session.game.lurd()]).toEqual([null, nudge.steps.join('')]);
});

test('an only box needs no pointing out, and its route goes round corners', async () => {
  const { session } = sessionOn('######|#----#|#@$--#|###-##|###.##|######');
  const { stage, nudge } = await hint(session);
  expect([stage, namesOf(session, nudge.path)]).toEqual(['route', ['C3', 'D3', 'D4', 'D5']]);
  await hint(session);
  expect([session.solutions.standing, session.solutions.stored[0].help]).toEqual([
    'Solved with hints',
    'hint',
  ]);
});

test('asking only whether it is solvable, however often, leaves a solution unaided', async () => {
  const { session, play } = sessionOn(HALL);
  for (const _press of [1, 2, 3]) expect(await check(session)).toEqual({ stage: 'solvable' });
  play('rrrr');
  expect(session.solutions.stored[0].help).toBeNull();
});

test('the answer no does not say where it went wrong', async () => {
  const { session, play } = sessionOn(YARD);
  play('rddrrrruul');
  expect([await check(session), session.game.isHinted]).toEqual([{ stage: 'unsolvable' }, false]);
  expect((await hint(session)).stage).toBe('lost');
});

test('presses that come before the first answer count, but a question does not', async () => {
  const { session } = sessionOn(YARD);
  session.hints.checkSolvable();
  session.hints.next();
  expect((await hint(session)).stage).toBe('route');
});

test('a hint holds while the player walks, and goes with a push or with the switch', async () => {
  const { session, play, prefer } = sessionOn(HALL);
  await hint(session);
  play('r');
  expect(session.hints.shown.stage).toBe('route');
  play('r');
  expect(session.hints.shown).toBeNull();
  await hint(session);
  prefer({ helpOffered: false });
  expect(session.hints.shown).toBeNull();
});

test('in a lost position it rings the box that was pushed wrongly, then goes back and shows what to push', async () => {
  const { session, play } = sessionOn(YARD);
  play('rddrrrruul');
  const { culprit, ...lost } = await hint(session);
  expect([lost, namesOf(session, [culprit])]).toEqual([
    { stage: 'lost', safeMoves: 2, isCertain: true },
    ['C5'],
  ]);
  expect([(await hint(session)).stage, session.game.moves]).toEqual(['box', 2]);
});

test('a known solution answers with no search', () => {
  const entry = { solutions: [{ title: '', lurd: 'rRRR' }] };
  const { session } = sessionOn(HALL, { entry, jobs: { quickSearch: endless } });
  session.hints.next();
  expect(session.hints.shown.stage).toBe('route');
});

test('a search holds nothing up, and a push calls it off', async () => {
  const { session, signals, play } = sessionOn(HALL, {
    preferences: { deadlockWarnings: false },
    jobs: { quickSearch: failing, search: endless },
  });
  session.hints.next();
  await settled(() => signals.length === 4);
  play('rr');
  expect([session.game.moves, session.hints.shown, signals.every(({ aborted }) => aborted)]).toEqual([
    2,
    null,
    true,
  ]);
});

test('thinking longer goes on with the same search, also after a walk', async () => {
  const asked = [];
  const search = async (input) => {
    asked.push(input);
    return ok({ status: 'unknown', solution: null, canGoOn: true });
  };
  const { session, signals, play } = sessionOn(HALL, {
    preferences: { deadlockWarnings: false },
    jobs: { quickSearch: failing, search, keepSearch: endless },
  });
  await hint(session);
  play('r');
  await hint(session);
  const keeping = signals[2];
  expect([asked[1], keeping.aborted]).toEqual([
    { ...asked[0], request: { ...asked[0].request, seconds: 80 } },
    false,
  ]);
  play('r');
  expect(keeping.aborted).toBe(true);
});

test('if every worker fails it names the cause, and the next press searches longer', async () => {
  const { session } = sessionOn(HALL, { jobs: { deadlock: failing, quickSearch: failing, search: failing } });
  const cause = { code: 'verbatim', text: 'it broke' };
  expect(await hint(session)).toEqual({ stage: 'unknown', asking: 'hint', seconds: 20, cause });
  expect(await hint(session)).toMatchObject({ stage: 'unknown', seconds: 80 });
});
