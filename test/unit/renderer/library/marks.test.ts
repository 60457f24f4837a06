import { expect, test, vi } from 'vitest';
import { LevelMarks } from '../../../../src/renderer/library/marks';
import { fail, ok } from '../../../../src/shared/base/result';

const STARTED = { best: null };
const SOLVED = { best: { moves: 3, pushes: 2, help: null } };

test('marks are read once, and what was played meanwhile wins, for a twin too', async () => {
  const read = vi.fn(async () =>
    ok({
      marks: [
        [1, STARTED],
        [2, STARTED],
        [3, STARTED],
      ],
      twins: [[1, 3]],
    }),
  );
  const marks = new LevelMarks(read);
  const loading = marks.load();
  marks.set(1, SOLVED);
  await Promise.all([loading, marks.load()]);
  expect([[1, 2, 3, 4].map((number) => marks.of(number)), read.mock.calls.length]).toEqual([
    [SOLVED, STARTED, SOLVED, null],
    1,
  ]);
});

test('an answer from before they were forgotten is not used', async () => {
  const answers = [STARTED, SOLVED];
  const marks = new LevelMarks(async () => ok({ marks: [[1, answers.shift()]], twins: [] }));
  const loading = marks.load();
  marks.forget();
  await loading;
  expect([marks.of(1), marks.areLoaded]).toEqual([SOLVED, true]);
});

test('a failure is not taken for a pack with nothing solved, and the next need asks again', async () => {
  const answers = [fail({ code: 'anotherPackOpen' }), ok({ marks: [[1, SOLVED]], twins: [] })];
  const marks = new LevelMarks(async () => answers.shift());
  expect([(await marks.load()).ok, marks.areLoaded]).toEqual([false, false]);
  expect([(await marks.load()).ok, marks.of(1)]).toEqual([true, SOLVED]);
});

test('the count of solved levels follows what is read, played and forgotten, twins included', async () => {
  const marks = new LevelMarks(async () => ok({ marks: [[2, SOLVED]], twins: [[1, 3]] }));
  const counts = [];
  await marks.load();
  for (const mark of [STARTED, SOLVED, { best: { ...SOLVED.best, moves: 2 } }, null]) {
    marks.set(1, mark);
    counts.push(marks.solved);
  }
  marks.forget();
  expect([...counts, marks.solved]).toEqual([1, 3, 3, 1, 0]);
});
