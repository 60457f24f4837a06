import { expect, test } from 'vitest';
import { readPack } from '../../../src/main/read-pack';
import { Game } from '../../../src/shared/sokoban/game';
import { levelOf, play } from '../../support/boards';
import solutions from './first-steps.solutions.json';

const read = await readPack('levels/first-steps.xml');
const { levels, warnings } = read.ok ? read.value : expect.unreachable(read.error);

test('has at least 12 levels, some with MaxMoves, and opens without a warning', () => {
  expect(levels.length).toBeGreaterThanOrEqual(12);
  expect(levels.some((level) => level.maxMoves !== null)).toBe(true);
  expect(warnings).toEqual([]);
});

test.each(levels)('$title is solved within its limit', ({ title, board, maxMoves }) => {
  const game = play(new Game(levelOf(board), { maxMoves }), solutions[title]);
  expect([game.lurd(), game.isCompleted, game.movesOverLimit]).toEqual([solutions[title], true, 0]);
});
