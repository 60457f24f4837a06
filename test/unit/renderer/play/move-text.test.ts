import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playMacro } from '../../../../src/renderer/play/move-text/macros';
import { endOf } from '../../../../src/shared/history/move-tree';
import { isWellFormed, restoreTree } from '../../../../src/shared/history/stored';
import { stepsOf } from '../../../../src/shared/sokoban/direction';
import { replays } from '../../../../src/shared/sokoban/game';
import { lurdTo } from '../../../../src/shared/sokoban/lines/visits';
import { sessionOn, settled } from '../../../support/session';

const ROOM = '#######|#@----#|#-$---#|#---.-#|#######';
const SOLUTION = 'dRRurD';
const ROUNDABOUT = 'rldRRudurD';

function editing(played = '', options = {}) {
  const opened = sessionOn(ROOM, options);
  opened.play(played);
  const { session } = opened;
  const text = session.moveText;
  const type = (letters: string) => [...letters].map((letter) => text.insert(letter));
  const lines = () => session.game.history.lines.map((line) => lurdTo({ line, moves: endOf(line) })).sort();
  const erase = (from: number, to: number) => {
    text.select(to, from);
    text.deleteRange();
  };
  return { ...opened, text, type, lines, erase };
}

test('the text follows the board, and the board the caret', () => {
  const { session, text } = editing('dRRu');
  session.lines.undo('step');
  expect([text.slice(0), text.caret]).toEqual(['dRRu', 3]);
  text.select(1, 3);
  expect([session.game.lurd(), text.selected]).toEqual(['d', 'RR']);
  session.lines.redo('step');
  expect([text.caret, text.range]).toEqual([2, null]);
});

test('an edit replays at once, keeps the text after a blocked move, and adds one line', () => {
  const { session, text, type, lines } = editing('dRRurr');
  text.select(1);
  type('uu');
  expect([text.slice(0), text.playable, text.caret, session.game.lurd()]).toEqual(['duuRRurr', 2, 3, 'du']);
  text.replace('', { from: 2, to: 3 });
  type('rlD');
  expect([text.slice(0), text.playable, session.game.lurd()]).toEqual(['durldRRurr', 10, 'durld']);
  expect(lines()).toEqual(['dRRurr', 'durldRRurr']);
});

test('moves that are typed at the end and rubbed out leave nothing behind', () => {
  const { text, type, lines } = editing('dR');
  type('R');
  text.replace('', { from: 2, to: 3 });
  type('urD');
  expect([text.slice(0), lines()]).toEqual(['dRurD', ['dRurD']]);
  for (const _ of 'urD+R') text.revisit('undo');
  expect([text.slice(0), lines(), text.can('undo')]).toEqual(['dR', ['dR'], false]);
  text.revisit('redo');
  expect(lines()).toEqual(['dRR']);
});

test('a line that was named, or left, is not replaced by the next edit', () => {
  const { session, text, type, lines } = editing('dRR');
  text.select(0);
  type('rl');
  session.change((game) => (game.history.line.name = 'Mine'));
  type('du');
  text.settle();
  type('rl');
  expect(lines()).toEqual(['dRR', 'rldudRR', 'rldRR', 'rldurldRR'].sort());
});

test('blocked text is set aside when the board goes its own way, and can be gone back to', () => {
  const { text, type, play } = editing('dRR');
  text.select(0);
  type('l');
  play('rr');
  expect([text.slice(0), text.canResume]).toEqual(['rr', true]);
  text.resume();
  expect([text.slice(0), text.playable, text.canResume]).toEqual(['ldRR', 0, false]);
});

test('whatever is edited, the history is sound, has the old line and at most one more, and undoing restores the text', () => {
  const letters = fc.string({ unit: fc.constantFrom(...'lurd'), maxLength: 3 });
  const edits = fc.array(fc.tuple(fc.nat(12), fc.nat(3), letters), { maxLength: 8 });
  fc.assert(
    fc.property(edits, (all) => {
      const { session, text, lines } = editing('rldRR');
      let expected = 'rldrr';
      for (const [place, count, added] of all) {
        const [from, to] = [place, place + count].map((each) => Math.min(each, expected.length));
        text.replace(added, { from, to });
        expected = expected.slice(0, from) + added + expected.slice(to);
        expect(text.slice(0).toLowerCase()).toBe(expected);
        expect(session.game.lurd(text.playable)).toBe(text.slice(0, text.playable));
        const { runs, depth } = session.progress.history;
        expect(isWellFormed(restoreTree(runs, stepsOf), depth)).toBe(true);
        expect(lines().every((line) => replays(session.level, stepsOf(line), false))).toBe(true);
        expect([lines().length <= 2, lines().some((line) => line.startsWith('rldRR'))]).toEqual([true, true]);
      }
      while (text.can('undo')) text.revisit('undo');
      expect([text.slice(0), lines()]).toEqual(['rldRR', ['rldRR']]);
      session.close();
    }),
  );
});

test('edits that improve a solution keep the best of them, and nothing that is worse', () => {
  const { session, erase, type } = editing(ROUNDABOUT);
  erase(0, 2);
  erase(3, 5);
  type('ud');
  expect(session.solutions.own.map(({ lurd }) => lurd)).toEqual([ROUNDABOUT, SOLUTION]);
});

test.each([
  [{ maker: { name: 'Ann' }, help: null }, 'file'],
  [{ maker: 'solver', help: 'solver' }, 'solver'],
  [{ maker: 'player', help: 'optimizer' }, 'optimizer'],
])('an edited solution of %o keeps its credit, even if all of it is typed anew', (credit, origin) => {
  for (const isRetyped of [false, true]) {
    const { session, erase, type } = editing();
    session.solutions.keep(ROUNDABOUT, credit);
    session.lines.goToMoves({ lurd: ROUNDABOUT }, origin);
    erase(0, isRetyped ? ROUNDABOUT.length : 2);
    if (isRetyped) type(SOLUTION);
    session.lines.redoAll();
    expect(session.solutions.all).toMatchObject([credit, credit]);
    session.close();
  }
});

test('text is read as a paste is, and what is no move is refused', () => {
  const { text, heard } = editing();
  text.insert('Solution: d2R');
  text.insert('x');
  expect([text.slice(0), heard.status]).toEqual(['dRR', 'Only the letters l, u, r and d are moves']);
  text.insert('999999(ud)');
  expect([text.length, heard.status]).toEqual([3, 'A game cannot have more than 2,000,000 moves']);
});

test('backwards, a capital is a pull', () => {
  const { session, text, type } = editing();
  session.reverse.toggle();
  type('rrrdUR');
  expect([session.game.position.pushes, text.slice(0), text.playable]).toEqual([1, 'rrrdUR', 5]);
});

test('a range is optimised by its pushes, and only in a solution', async () => {
  const { session, text, heard, play } = editing('rldRRud');
  text.select(7, 5);
  expect([text.optimizeRange('moves'), heard.status]).toEqual([
    false,
    expect.stringMatching(/part of a solution/),
  ]);
  play('urD');
  text.select(7, 5);
  expect([text.optimizeRange('moves'), session.solver.run.request.range]).toEqual([true, { from: 3, to: 3 }]);
  await settled(() => !session.solver.isBusy);
  expect(session.solutions.find('rldRRurD')).toMatchObject({ maker: 'player', help: 'optimizer' });
});

test('a macro is repeated until it is blocked, as one action', () => {
  const { session, heard } = editing('d');
  playMacro(session, 'r', 9);
  expect([session.game.lurd(), heard.status]).toEqual([
    'dRRR',
    'The macro made 3 moves, and stopped at a blocked one',
  ]);
  session.lines.undo('step');
  expect(session.game.lurd()).toBe('dRR');
  session.lines.undo('action');
  expect(session.game.lurd()).toBe('d');
});

test('a macro that retraces the solver’s moves is one action, and does not make them the player’s', () => {
  const { session } = editing();
  session.lines.goToMoves({ lurd: '', redo: SOLUTION }, 'solver');
  session.lines.redo('step');
  playMacro(session, 'RRurD', 1);
  expect(session.solutions.all).toMatchObject([{ maker: 'solver' }]);
  session.lines.undo('action');
  expect(session.game.lurd()).toBe('d');
});

test('an edit that solves a sandbox is no solution', () => {
  const { session } = editing();
  session.sandbox.enter();
  const { moveText, solutions } = session.sandbox.session;
  moveText.insert(SOLUTION);
  expect([moveText.solves, solutions.all, session.solutions.all]).toEqual([true, [], []]);
});

test.each([null, 'optimizer'])(
  "an edit of one's own solution with the help %s gets no more for beginning as the file's does",
  (help) => {
    const { session, text } = editing('', { entry: { solutions: [{ title: 'Theirs', lurd: 'dRRurlrD' }] } });
    session.solutions.keep('dRRudurD', { maker: 'player', help });
    session.lines.replaySolution('dRRurlrD', 'file');
    session.lines.replaySolution('dRRudurD', help);
    text.select(5, 3);
    text.deleteRange();
    expect(session.solutions.find(SOLUTION)).toMatchObject({ maker: 'player', help });
  },
);
