import { expect, test, vi } from 'vitest';
import { sessionOn } from '../../../support/session';

const HALL = '########|#@-----#|#--$--.#|########';

function meeting(options = {}) {
  const opened = sessionOn(HALL, options);
  opened.play('drr');
  opened.session.reverse.toggle();
  opened.play('rrrrdLL');
  return opened;
}

test('the two directions keep their own positions', () => {
  const { session } = meeting();
  expect([session.isReverse, session.game.position.pushes]).toEqual([true, 2]);
  session.reverse.toggle();
  expect([session.isReverse, session.game.lurd()]).toEqual([false, 'drR']);
});

test('lines that meet become a solution once the player pauses', () => {
  const { session, saved } = meeting();
  expect(session.reverse.joined).toBeNull();
  vi.runAllTimers();
  expect([session.reverse.joined, saved.at(-1).solutions]).toMatchObject([
    'drRRR',
    [{ lurd: 'drRRR', help: null }],
  ]);
});

test('a meeting that is no better is only mentioned', () => {
  const { session, heard } = meeting();
  session.solutions.keep('drRRR', { maker: 'player', help: null });
  vi.runAllTimers();
  expect([session.reverse.joined, heard.status]).toEqual([
    null,
    'Both ways meet: a solution of 5 moves and 3 pushes, no better than yours',
  ]);
});

test('what met on an earlier visit is not offered again', () => {
  const { session } = sessionOn(HALL, { progress: meeting().session.progress });
  session.reverse.toggle();
  vi.runAllTimers();
  expect([session.reverse.joined, session.game.moves, session.solutions.stored]).toEqual([null, 7, []]);
});

test.each([
  ['drRRR', []],
  ['drRRlrR', [{ lurd: 'drRRR', maker: { name: '' } }]],
])('watching %s of the file meets a pull, and does not solve the level', (lurd, stored) => {
  const { session, play } = sessionOn(HALL, { entry: { solutions: [{ title: 'Theirs', lurd }] } });
  session.reverse.toggle();
  play('rrrrdL');
  session.lines.replaySolution(lurd, 'file');
  session.playback.stop();
  vi.runAllTimers();
  expect([session.solutions.own, session.solutions.stored]).toMatchObject([[], stored]);
});
