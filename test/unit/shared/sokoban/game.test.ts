import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_MOVES } from '../../../../src/shared/base/limits';
import { gameOf, play } from '../../../support/boards';

const CORRIDOR = '########|#@-$--.#|########';
const ROOM = '#######|#-----#|#-$$.-#|#-@#*-#|#--.--#|#######';

describe('the rule', () => {
  test.each([
    ['l', '#####|#.$@#|#####'],
    ['r', '#####|#@$.#|#####'],
    ['u', '###|#.#|#$#|#@#|###'],
    ['d', '###|#@#|#$#|#.#|###'],
  ])('pushes to %s', (move, picture) => {
    const game = gameOf(picture, move);
    expect([game.lurd(), game.facing, game.isCompleted]).toEqual([move.toUpperCase(), move, true]);
  });

  test.each([
    ['a wall', '#####|#.$@#|#####'],
    ['a box against a wall', '#####|#.@$#|#####'],
    ['two boxes', '#######|#@$$..#|#######'],
  ])('is stopped by %s', (_what, picture) => {
    expect(gameOf(picture, 'r').moves).toBe(0);
  });

  test.each([
    [0, 0],
    [1, 1],
    [2, 0],
  ])('refuses (%i, %i) as a direction', (dx, dy) => {
    expect(() => gameOf(ROOM).tryMove(dx, dy)).toThrow(RangeError);
  });

  test('keeps every box, and undoing everything gives the start', () => {
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(...'lurd'), size: 'medium' }), (moves) => {
        const game = gameOf(ROOM, moves);
        const { boxes, boxesOnGoals, pushes } = game.position;
        expect(boxes.filter(Boolean).length).toBe(3);
        expect(boxesOnGoals).toBe(boxes.filter((box, square) => box && game.level.goals[square]).length);
        expect(pushes).toBe(game.lurd().replace(/[a-z]/g, '').length);
        const end = game.position.clone();
        game.goTo(0);
        expect(game.position).toEqual(gameOf(ROOM).position);
        game.goTo(game.lineLength);
        expect(game.position).toEqual(end);
      }),
    );
  });
});

describe('completion', () => {
  test('ignores moves, but not undo', () => {
    const game = gameOf(CORRIDOR, 'rrrrll');
    expect(game.lurd()).toBe('rRRR');
    game.undo();
    expect(play(game, 'l').lurd()).toBe('rRRl');
  });

  test('needs a push when every box starts at home', () => {
    const picture = '#######|#-----#|#-@*--#|#-----#|#######';
    expect(gameOf(picture, 'ud').isCompleted).toBe(false);
    expect(gameOf(picture, 'RdrruL').isCompleted).toBe(true);
  });
});

describe('restart', () => {
  test('keeps the moves for redo', () => {
    const game = gameOf(CORRIDOR, 'rrr');
    game.restart();
    game.goTo(1);
    expect([game.lurd(), game.lineLength]).toEqual(['r', 3]);
  });

  test('is taken back by an undo straight after it, even if pressed twice', () => {
    const game = gameOf(CORRIDOR, 'rrr');
    game.undo();
    game.restart();
    game.restart();
    game.undo();
    expect(game.lurd()).toBe('rR');
    game.undo();
    expect(game.lurd()).toBe('r');
  });

  test('stands once a move has been made', () => {
    const game = gameOf(CORRIDOR, 'rrr');
    game.restart();
    play(game, 'r').undo();
    expect([game.moves, game.canUndo]).toEqual([0, false]);
  });
});

test('moves past MaxMoves are made and counted', () => {
  expect(['rr', 'rrr', 'rrrr'].map((moves) => gameOf(CORRIDOR, moves, 2).movesOverLimit)).toEqual([0, 1, 2]);
});

test('a line of play ends at its limit', () => {
  const game = gameOf(CORRIDOR, 'rl'.repeat(MAX_MOVES / 2 + 1));
  expect([game.moves, game.isLineFull]).toEqual([MAX_MOVES, true]);
});
