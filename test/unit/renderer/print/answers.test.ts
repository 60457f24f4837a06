import { expect, onTestFinished, test } from 'vitest';
import { Answers } from '../../../../src/renderer/print/answers';
import { Scope } from '../../../../src/renderer/shell/scope';
import { ok } from '../../../../src/shared/base/result';
import { textOf } from '../../../../src/shared/messages/text';
import { NO_PROGRESS, toRecord } from '../../../../src/shared/progress/progress';
import { puzzleOf } from '../../../../src/shared/sokoban/identity';
import { levelOf, rows } from '../../../support/boards';
import { endless, failing, fakeWindow, settled } from '../../../support/session';

const HALL = '########|#@-$--.#|########';
const SHAFT = '###|#.#|#$#|#-#|#@#|###';
const HOPELESS = '######|#@.-$#|######';

function exerciseOf(number: number, picture: string, lurds: string[] = [], maxMoves = null) {
  const solutions = lurds.map((lurd) => ({ lurd }));
  return { number, level: levelOf(picture), entry: { board: rows(picture), solutions, maxMoves } };
}

function answersFor(exercises, { records = [], ...window } = {}) {
  const { services, signals } = fakeWindow(window);
  const scope = new Scope();
  onTestFinished(() => scope.close());
  const answers = new Answers(scope, services, async () => records);
  const read = () =>
    exercises.map((each) => answers.of(each)).map((answer) => answer.lurd ?? textOf(answer.lack));
  return { answers, signals, read, done: answers.find(exercises) };
}

test("the shortest of the pack's and the player's solutions that do solve the level needs no search", async () => {
  const solutions = ['u', 'uduU'].map((lurd) => ({ lurd, maker: 'player', help: null }));
  const records = [null, toRecord({ ...NO_PROGRESS, solutions }, puzzleOf(levelOf(SHAFT)))];
  const exercises = [exerciseOf(1, HALL, ['rlrRRR', 'rRRR']), exerciseOf(2, SHAFT, ['ududuU'])];
  const { done, read, signals } = answersFor(exercises, { records });
  await done;
  expect([read(), signals]).toEqual([['rRRR', 'uduU'], []]);
});

test('the solver answers the others, and improves on a solution that is over the limit', async () => {
  const exercises = [exerciseOf(1, SHAFT), exerciseOf(2, HALL, ['rlrRRR'], 4), exerciseOf(3, HOPELESS)];
  const { answers, done, read } = answersFor(exercises);
  await done;
  expect([read(), answers.progress]).toEqual([
    ['uU', 'rRRR', 'This level has no answer: it cannot be solved.'],
    null,
  ]);
});

test.each([
  [failing, 'The computer could not look for an answer: it broke.'],
  [
    async () => ok({ status: 'unknown', solution: null }),
    'The computer found no answer in 10 seconds. There may still be one.',
  ],
])('a search that finds nothing says why', async (search, sentence) => {
  const { done, read } = answersFor([exerciseOf(1, HALL)], { jobs: { quickSearch: failing, search } });
  await done;
  expect(read()).toEqual([sentence]);
});

test('Stop ends the search and keeps every known answer', async () => {
  const exercises = [exerciseOf(1, SHAFT), exerciseOf(2, HALL, ['rRRR'])];
  const { answers, done, read, signals } = answersFor(exercises, { jobs: { quickSearch: endless } });
  await settled(() => signals.length > 0);
  expect(answers.progress).toEqual({ done: 1, total: 2 });
  answers.stop();
  await done;
  expect([read(), signals.map(({ aborted }) => aborted)]).toEqual([
    ['No answer is known for this level.', 'rRRR'],
    [true],
  ]);
});

test('the solver is not asked while it is switched off', async () => {
  const { done, read, signals } = answersFor([exerciseOf(1, HALL)], { preferences: { helpOffered: false } });
  await done;
  expect([read(), signals]).toEqual([['No answer is known for this level.'], []]);
});
