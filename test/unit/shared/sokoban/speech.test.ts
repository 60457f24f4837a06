import { expect, test } from 'vitest';
import { stepsOf } from '../../../../src/shared/sokoban/direction';
import { Game } from '../../../../src/shared/sokoban/game';
import { squareAt } from '../../../../src/shared/sokoban/grid';
import { turnedClockwise, UPRIGHT } from '../../../../src/shared/sokoban/orientation';
import {
  contentOf,
  describeArrival,
  describeBlock,
  describeMove,
  describePosition,
} from '../../../../src/shared/sokoban/speech';
import { levelOf } from '../../../support/boards';

const level = levelOf('########|#@-$-.-#|#-$*-.-#|#######');

function after(lurd: string, options = {}) {
  const game = new Game(level, options);
  for (const step of stepsOf(lurd)) expect(game.tryStep(step)).toBe(step);
  return game;
}

test('a move is told by its direction on the screen, and by where it ends', () => {
  expect(describeMove(after('r'), UPRIGHT)).toBe('Right to C2.');
  expect(describeMove(after('r'), turnedClockwise(UPRIGHT))).toBe('Down to C2.');
  expect(describeMove(after('rR'), UPRIGHT)).toBe('Pushed the box right to E2.');
  expect(describeMove(after('rRR'), UPRIGHT)).toBe(
    'Pushed the box right to F2, a goal. 2 of 3 boxes on goals.',
  );
  expect(describeMove(after('rRRR', { maxMoves: 3 }), UPRIGHT)).toBe(
    'Pushed the box right to G2. 1 of 3 boxes on goals. 1 over the limit.',
  );
  expect(describeMove(after('rrrL', { isReverse: true }), UPRIGHT)).toBe(
    'Pulled the box left to E2. 2 of 3 boxes on goals.',
  );
  expect(describeArrival(after('rR'))).toBe('Move 2. Player at D2. 1 of 3 boxes on goals.');
});

test('a blocked move says what is in the way', () => {
  expect(describeBlock(after(''), [0, -1], false)).toBe('Blocked by a wall.');
  expect(describeBlock(after('d'), [1, 0], false)).toBe('Blocked: the box has another box behind it.');
  expect(describeBlock(after('r'), [0, 1], false)).toBe('Blocked: the box has a wall behind it.');
  expect(describeBlock(after('', { isReverse: true }), [1, 0], true)).toBe('There is no box to pull.');
});

test('every square and the whole position can be told', () => {
  const { position } = after('');
  const row = [0, 1, 2, 3, 5, 7].map((x) => contentOf(position, squareAt(level, x, 2)));
  expect(row).toEqual(['wall', 'floor', 'box', 'box on a goal', 'goal', 'wall']);
  expect(contentOf(position, squareAt(level, 7, 3))).toBe('outside');
  expect(describePosition(after('r').position, UPRIGHT)).toBe(
    'Player at C2: left floor, up wall, right box, down box. Boxes: D2, C3. Free goals: F2, F3. Boxes on goals: D3.',
  );
  const crowded = new Game(levelOf(`${'#'.repeat(43)}|#@${'*'.repeat(40)}#|${'#'.repeat(43)}`));
  expect(describePosition(crowded.position, UPRIGHT)).toMatch(/AF2 and 10 more.$/);
});
