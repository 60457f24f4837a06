import { expect, test, vi } from 'vitest';
import { pasteMoves } from '../../../../src/renderer/play/clipboard/paste';
import { sessionOn } from '../../../support/session';

const ROOM = '######|#@---#|#-$--#|#--.-#|######';

function pasting(text: string, options = {}) {
  const opened = sessionOn(ROOM, options);
  pasteMoves(opened.session, text, opened.session.services);
  return opened;
}

test('a paste skips what it cannot play, logs it, and can be undone move by move', () => {
  const { session, heard } = pasting('Solution 5/2\nU d x R\r\nu R', { preferences: { pasteDelay: 0 } });
  expect(heard.status).toBe('Pasted 4 moves; skipped 1 blocked move, 1 bad character');
  expect(heard.log).toEqual(['Label, not played: “Solution 5/2”', 'Bad character “x” skipped after move 2.']);
  session.lines.undo('step');
  expect(session.game.lurd()).toBe('dRu');
});

test('each move is made when its time comes, and a solution is played from the start', () => {
  const { session, heard, play } = sessionOn(ROOM);
  play('drr');
  pasteMoves(session, 'dRurD', session.services);
  vi.advanceTimersByTime(399);
  expect(session.game.moves).toBe(4);
  vi.advanceTimersByTime(1);
  expect([session.game.isCompleted, heard.status]).toEqual([
    true,
    'Pasted 5 moves from the start; skipped none',
  ]);
});

test('Redo All finishes it at once', () => {
  const { session } = pasting('75000(rl)');
  session.lines.redoAll();
  expect([session.game.moves, session.playback.isPlaying]).toEqual([150_000, false]);
});

test.each([
  ['Stop', ({ session }) => session.playback.stop(), 3],
  ['a move', ({ play }) => play('r'), 4],
  ['Undo', ({ session }) => session.lines.undo('step'), 2],
  ['Restart', ({ session }) => session.lines.restart(), 0],
  ['leaving the level', ({ session }) => session.close(), 3],
])('%s stops it, and no move leaks', (_what, interrupt, moves) => {
  const opened = pasting('5000(rl)');
  vi.advanceTimersByTime(200);
  interrupt(opened);
  vi.runAllTimers();
  expect(opened.session.game.moves).toBe(moves);
});

test('moves are for forward play, but a text without any leaves reverse play alone', () => {
  const { session, heard } = sessionOn(ROOM);
  session.reverse.toggle();
  pasteMoves(session, ' ', session.services);
  expect([session.isReverse, heard.status]).toEqual([true, 'The clipboard holds no moves']);
  pasteMoves(session, 'r', session.services);
  expect([session.isReverse, session.forward.moves]).toEqual([false, 1]);
});

test('a text past the limit is refused with the cause', () => {
  const { session, heard } = pasting('999999999(r)');
  expect([session.game.moves, heard.problems]).toEqual([
    0,
    [expect.stringMatching(/^Could not paste: .*2,000,000/)],
  ]);
});
