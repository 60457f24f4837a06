import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { History } from '../../../../src/shared/history/history';

const isCapital = (move: string) => move < 'a';

/** `<` undoes, `>` redoes, and any other character is a move. */
function after(script: string, history = new History<string>()) {
  for (const symbol of script) {
    if (symbol === '<') history.undo();
    else if (symbol === '>') history.redo();
    else history.play(symbol);
  }
  return history;
}

const line = (history: History<string>) => history.moves(history.length).join('');

describe('History', () => {
  test('undoes and redoes, and does nothing at either end', () => {
    const history = after('ab');
    expect([history.redo(), history.undo(), history.undo(), history.undo()]).toEqual([
      undefined,
      'b',
      'a',
      undefined,
    ]);
    expect([history.redo(), history.redo(), history.redo()]).toEqual(['a', 'b', undefined]);
  });

  test('a new move after an undo starts a branch, and the old one can be taken again', () => {
    const history = after('abcd<<<xy');
    expect(line(history)).toBe('axy');
    expect(line(after('<<b', history))).toBe('abcd');
  });

  test('repeating the move that redo would make keeps the rest of the line', () => {
    const history = after('abc<<b');
    expect([line(history), history.lines.length]).toEqual(['abc', 1]);
  });

  test('redo follows the line used last, at every fork', () => {
    expect(line(after('abc<d<e<d<<<x<a'))).toBe('abd');
  });

  test('forgets an abandoned branch with nothing worth keeping', () => {
    const history = after('Aab<<c<d', new History(isCapital));
    expect([line(history), history.lines.length]).toEqual(['Ad', 1]);
  });

  test('keeps an abandoned branch with a move worth keeping', () => {
    expect(line(after('aaB<<c<a', new History(isCapital)))).toBe('aaB');
  });

  test('marks where actions begin', () => {
    const history = after('a');
    history.play('b');
    history.play('c', { beginsAction: false });
    expect([0, 1, 2].map((index) => history.beginsActionAt(index))).toEqual([true, true, false]);
  });

  test('holds a long line with thousands of forks', () => {
    const history = after('aB<'.repeat(3000) + 'c'.repeat(300_000), new History(isCapital));
    expect([history.moves().length, history.lines.length]).toEqual([303_000, 3001]);
  });

  const scripts = fc.string({ unit: fc.constantFrom(...'abAB<<<>'), maxLength: 120, size: 'max' });

  test('behaves as a tree of nested nodes that remember their last child', () => {
    fc.assert(
      fc.property(scripts, (script) => {
        const history = new History<string>();
        const lastChild = new Map<string, string>();
        let node = '';
        for (const symbol of script) {
          after(symbol, history);
          if (symbol === '<') node = node.slice(0, -1);
          else if (symbol === '>') node += lastChild.get(node) ?? '';
          else {
            lastChild.set(node, symbol);
            node += symbol;
          }
          let tip = node;
          while (lastChild.has(tip)) tip += lastChild.get(tip);
          expect([history.moves().join(''), line(history)]).toEqual([node, tip]);
        }
      }),
    );
  });

  test('never forgets a line up to its last move worth keeping', () => {
    fc.assert(
      fc.property(scripts, (script) => {
        const history = new History(isCapital);
        const kept = new Set<string>();
        for (const symbol of script) {
          const made = after(symbol, history).moves().join('');
          if (/[AB]$/.test(made)) kept.add(made);
        }
        for (const moves of kept) {
          after('<'.repeat(history.depth), history);
          // A move that is new would end the line; one that was kept is found with a line count no higher.
          const lines = history.lines.length;
          const waiting = after(moves.slice(0, -1), history).length;
          after(moves.slice(-1), history);
          expect(waiting).toBeGreaterThanOrEqual(moves.length);
          expect(history.lines.length).toBeLessThanOrEqual(lines);
        }
      }),
    );
  });
});
