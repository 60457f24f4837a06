import { expect, test } from 'vitest';
import { InputQueue } from '../../../../src/renderer/shell/input-queue';

test('input waits behind a promise, and what that has set off goes first', async () => {
  const [queue, done] = [new InputQueue(expect.unreachable), []];
  queue.add(async () => done.push('paste'));
  queue.add(() => done.push('key'));
  queue.addFirst(() => done.push('pasted board'));
  expect(done).toEqual(['paste']);
  await new Promise((resolve) => queue.add(resolve.bind(null, 0)));
  expect(done).toEqual(['paste', 'pasted board', 'key']);
});

test('a task that throws or rejects is reported, and strands nothing', async () => {
  const errors = [];
  const queue = new InputQueue((error) => errors.push(error.message));
  queue.add(() => Promise.reject(new Error('rejected')));
  queue.add(() => {
    throw new Error('thrown');
  });
  await new Promise((resolve) => queue.add(resolve.bind(null, 0)));
  expect(errors).toEqual(['rejected', 'thrown']);
});
