import { expect, test, vi } from 'vitest';
import { squareAt } from '../../../../src/shared/sokoban/grid';
import { sessionOn } from '../../../support/session';

const YARD = '#########|#@------#|#-$--$--#|#--..---#|#-------#|#########';

test('a position that was reached sooner is pointed out after a pause, and can be gone to', () => {
  const {
    session: { lines, forward },
    play,
  } = sessionOn(YARD);
  play('rd');
  lines.restart();
  play('durd');
  expect(lines.reachedBefore.value).toBeNull();
  vi.runAllTimers();
  expect(lines.reachedBefore.value.moves).toBe(2);
  lines.takeShorterWay();
  expect(forward.lurd()).toBe('rD');
});

test('a line can be deleted and brought back with its name', () => {
  const {
    session: { lines, deletions },
    play,
  } = sessionOn(YARD);
  const names = () => {
    vi.runAllTimers();
    return lines.summaries.value.map(({ line }) => line.name);
  };
  play('rdd');
  lines.restart();
  play('dr');
  names();
  lines.rename(lines.summaries.value[0], 'Too far');
  lines.delete(lines.summaries.value[0]);
  expect(names()).toEqual([null]);
  deletions.undoLatest();
  expect(names()).toEqual(['Too far', null]);
});

test('a replay starts from the far end if it has to, and the same command pauses it', () => {
  const {
    session: { lines, forward },
    play,
  } = sessionOn(YARD);
  play('rrrr');
  lines.toggleReplay(1);
  vi.advanceTimersByTime(100);
  lines.toggleReplay(1);
  vi.runAllTimers();
  expect([forward.moves, lines.replayDirection]).toEqual([2, null]);
});

test('a click walks, or picks a box and sends it, as one action', () => {
  const {
    session: { pointing, lines, forward, level },
    heard,
  } = sessionOn(YARD);
  pointing.click(squareAt(level, 1, 2));
  pointing.click(squareAt(level, 2, 2));
  pointing.click(squareAt(level, 3, 3));
  expect([forward.lurd(), pointing.selection]).toEqual(['dRurD', null]);
  lines.undo('action');
  expect([forward.lurd(), heard.problems]).toEqual(['d', []]);
});

test('an arrow follows the cursor, and cleared markings come back under newer ones', () => {
  const {
    session: { annotations, deletions, level },
    play,
  } = sessionOn(YARD);
  const square = squareAt(level, 1, 1);
  annotations.drawArrow();
  play('rr');
  annotations.drawArrow();
  annotations.setLabel(square, 'old');
  annotations.clearMarkings();
  annotations.setLabel(square, 'new');
  deletions.undoLatest();
  expect(annotations.plan).toMatchObject({
    labels: [{ text: 'new' }],
    arrows: [{ from: [1, 1], to: [3, 1] }],
  });
});
