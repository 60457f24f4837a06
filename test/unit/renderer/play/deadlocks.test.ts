import { expect, test } from 'vitest';
import { failing, sessionOn, settled } from '../../../support/session';

const YARD = '#########|#@------#|#-$--$--#|#--..---#|#-------#|#########';

test('a deadlock is found, blocks nothing, and has a way back', async () => {
  const { session, heard, play } = sessionOn(YARD);
  play('rddrr');
  await settled(() => session.deadlocks.found);
  await session.deadlocks.backOut();
  expect([session.game.moves, session.deadlocks.found]).toEqual([2, null]);
  expect(heard.status).toBe('Went back 3 moves, to before you got stuck');
  await session.deadlocks.backOut();
  expect(heard.status).toBe('No box looks stuck');
});

test('the warning goes with the switch, and in reverse play', async () => {
  const { session, play, prefer } = sessionOn(YARD);
  play('rdd');
  await settled(() => session.deadlocks.found);
  prefer({ deadlockWarnings: false });
  expect(session.deadlocks.found).toBeNull();
  prefer({ deadlockWarnings: true });
  await settled(() => session.deadlocks.found);
  session.reverse.toggle();
  expect(session.deadlocks.found).toBeNull();
});

test('a jump to a line of nearly the same length is not taken for a step', async () => {
  const { session, play } = sessionOn(YARD);
  play('drru');
  session.lines.restart();
  play('rdd');
  await settled(() => session.deadlocks.found);
  session.lines.goToMoves({ lurd: 'dRRu' });
  await settled(() => !session.deadlocks.found);
  expect(session.game.moves).toBe(4);
});

test('the way back is called off by the next input', async () => {
  const { session, play } = sessionOn(YARD);
  play('rdd');
  const backingOut = session.deadlocks.backOut();
  play('r');
  await backingOut;
  expect(session.game.moves).toBe(4);
});

test('a worker that fails is reported with its cause, and play goes on', async () => {
  const { session, heard, play } = sessionOn(YARD, { jobs: { deadlock: failing } });
  play('rdd');
  await session.deadlocks.backOut();
  play('r');
  expect([heard.problems, session.game.moves]).toEqual([[expect.stringContaining('it broke')], 4]);
});
