import { expect, test } from 'vitest';
import { fail, ok } from '../../../../src/shared/base/result';
import { replay } from '../../../../src/shared/sokoban/scores';
import { levelOf, rows } from '../../../support/boards';
import { inProcessJobs } from '../../../support/jobs';

const jobs = inProcessJobs();
const GOAL_INSIDE = '#######|#@-$.-#|#######';
const GOAL_AT_END = '#######|#@-$-.#|#######';

test('a deadlock is judged on the level that is asked about, whichever came before', async () => {
  const found = [];
  for (const picture of [GOAL_AT_END, GOAL_INSIDE, GOAL_INSIDE, GOAL_AT_END]) {
    const level = levelOf(picture);
    const { boxes, player } = replay(level, 'rrr').position;
    found.push((await jobs.run('deadlock', { level, boxes, player })).value !== null);
  }
  expect(found).toEqual([false, true, true, false]);
});

test('the last safe move is the one before the push that lost', async () => {
  expect(await jobs.run('lastSafeMove', { level: levelOf(GOAL_INSIDE), lurd: 'rRR' })).toEqual(ok(2));
});

test('both searches give the solution from the start, and the long one reports it early', async () => {
  const request = { task: 'solve', lurd: 'r', seconds: 600, goodEnough: null };
  const updates = [];
  const onUpdate = (update) => updates.push(update);
  const long = await jobs.run('search', { board: rows(GOAL_AT_END), request }, { onUpdate });
  expect(long.value).toMatchObject({ status: 'solved', solution: 'rRR' });
  expect(updates).toContainEqual({ solution: 'rRR' });
  expect(await jobs.run('quickSearch', { level: levelOf(GOAL_AT_END), request })).toEqual(long);
});

test('a solution that does not replay reaches nobody', async () => {
  // The search goes on from where this line is blocked, so its answer begins with a move into the wall.
  const request = { task: 'check', lurd: 'l', seconds: 600 };
  const refusal = fail({ code: 'jobAnswerWrong' });
  expect(await jobs.run('search', { board: rows(GOAL_AT_END), request })).toEqual(refusal);
  expect(await jobs.run('quickSearch', { level: levelOf(GOAL_AT_END), request })).toEqual(refusal);
});
