import { expect, test, vi } from 'vitest';
import { takeStep } from '../../../../src/renderer/play/board/moves';
import { stepsOf, vectorOf } from '../../../../src/shared/sokoban/direction';
import { squareAt } from '../../../../src/shared/sokoban/grid';
import { turnedClockwise, UPRIGHT } from '../../../../src/shared/sokoban/orientation';
import { boardOf } from '../../../../src/shared/sokoban/position';
import { sessionOn, settled } from '../../../support/session';

const ROOM = '########|#------#|#@$--.-#|#-$--.-#|#------#|########';

function sandboxOn(picture: string, played = '', options = {}) {
  const real = sessionOn(picture, options);
  real.play(played);
  const { sandbox, level } = real.session;
  sandbox.enter();
  return {
    ...real,
    sandbox,
    at: (x: number, y: number) => squareAt(level, x, y),
    middleRows: () => boardOf(sandbox.onBoard.game.position).slice(2, 4).join('|'),
    playThere(lurd: string) {
      for (const step of stepsOf(lurd)) takeStep(sandbox.session, vectorOf(step));
    },
  };
}

test('solving it leaves no trace in the level, and one is back where one was', () => {
  const { session, sandbox, saved, heard, playThere } = sandboxOn(ROOM, 'RR', { entry: { maxMoves: 3 } });
  vi.runAllTimers();
  const [before, saves] = [structuredClone(session.progress), saved.length];
  const inside = sandbox.session;
  playThere('RllldRRR');
  expect(inside.game.isCompleted).toBe(true);
  expect([inside.solutions.all, inside.solutions.par, heard.beeps, heard.log]).toEqual([[], null, 0, []]);
  sandbox.leave();
  vi.runAllTimers();
  expect([inside.isClosed, sandbox.onBoard, session.progress, saved.length]).toEqual([
    true,
    session,
    before,
    saves,
  ]);
});

test('pieces go to any free square, boxes are lifted out and brought back, and all of it can be undone', () => {
  const { sandbox, at, middleRows, playThere } = sandboxOn(ROOM);
  playThere('R');
  sandbox.move(at(2, 3), at(6, 3));
  sandbox.move(at(2, 2), at(1, 3));
  expect(middleRows()).toBe('#  $ . #|#@   .$#');
  sandbox.move(at(3, 2), at(0, 0));
  expect([middleRows(), sandbox.liftedBoxes]).toEqual(['#    . #|#@   .$#', 1]);
  sandbox.move(null, at(5, 2));
  expect([middleRows(), sandbox.liftedBoxes]).toEqual(['#    * #|#@   .$#', 0]);
  while (sandbox.canTakeBack) sandbox.takeBack();
  expect([middleRows(), sandbox.session.game.lurd()]).toEqual(['# @$ . #|# $  . #', 'R']);
  sandbox.redo();
  expect(middleRows()).toBe('# @$ . #|#    .$#');
  sandbox.move(at(6, 3), null);
  expect(sandbox.canRedo).toBe(false);
});

test('a taken square, a player off the floor and lifting the last box are refused', () => {
  const { sandbox, at, heard, middleRows } = sandboxOn(ROOM);
  for (const [from, to] of [
    [at(2, 2), at(2, 3)],
    [at(2, 2), at(1, 2)],
    [at(1, 2), at(0, 2)],
  ]) {
    heard.status = '';
    sandbox.move(from, to);
    expect(heard.status).toBe('Choose a free square of the floor');
  }
  sandbox.move(at(2, 2), null);
  sandbox.move(at(2, 3), null);
  expect([heard.status, middleRows()]).toEqual(['The last box has to stay', '#@   . #|# $  . #']);
});

test('hints and the solver work with a box lifted out, and the level counts as unhelped', async () => {
  const { session, sandbox, at } = sandboxOn(ROOM);
  sandbox.move(at(2, 2), null);
  const inside = sandbox.session;
  await inside.solver.start(
    { task: 'solve', lurd: '', seconds: 60, goodEnough: null },
    { maker: 'solver', help: 'solver' },
  );
  expect(inside.solver.run.ending.value.status).toBe('solved');
  inside.hints.next();
  await settled(() => inside.hints.shown?.stage === 'route');
  inside.hints.next();
  expect(inside.game.isCompleted).toBe(true);
  sandbox.leave();
  expect(session.progress).toMatchObject({ isHinted: false, solutions: [] });
});

test('it keeps the view and the cursor, and closes with its level', () => {
  const { session, sandbox, at } = sandboxOn(ROOM);
  sandbox.session.view.turn(turnedClockwise(UPRIGHT));
  sandbox.session.pointing.carry(at(2, 2));
  sandbox.session.pointing.placeCursor(at(4, 1));
  sandbox.session.pointing.click(at(4, 1));
  const { view, pointing, level } = sandbox.session;
  expect([view.isTurned, pointing.cursor, level.boxes[at(4, 1)]]).toEqual([true, at(4, 1), 1]);
  expect(session.view.isTurned).toBe(false);
  session.close();
  expect(sandbox.session.isClosed).toBe(true);
});

test('a note that is written there outlasts a change of the pieces, and is saved with the level', () => {
  const { sandbox, at, saved } = sandboxOn(ROOM);
  sandbox.session.annotations.setNote('The lower box first');
  sandbox.move(at(2, 2), null);
  expect(sandbox.session.annotations.plan.note).toBe('The lower box first');
  sandbox.leave();
  vi.runAllTimers();
  expect(saved.at(-1).note).toBe('The lower box first');
});

test("a hint for the level's own position is help there too", async () => {
  const { session, sandbox } = sandboxOn(ROOM, 'R');
  sandbox.session.hints.next();
  await settled(() => sandbox.session.hints.shown?.stage === 'box');
  sandbox.leave();
  expect(session.progress.isHinted).toBe(true);
});
