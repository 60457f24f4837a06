import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BUNDLED_PACKS } from '../../../src/shared/packs/bundled-packs';
import { checksumOf, parOf } from '../../../src/shared/progress/par';
import { SHIPPED_PARS } from '../../../src/shared/progress/shipped-pars';
import { Game } from '../../../src/shared/sokoban/game';
import { puzzleOf } from '../../../src/shared/sokoban/identity';
import { Position } from '../../../src/shared/sokoban/position';
import { solveOptimally } from '../../../src/shared/solver/optimizer/optimize';
import { levelOf, play } from '../../support/boards';
import { packOf } from '../../support/packs';

const packs = BUNDLED_PACKS.map(({ file }) => ({ file, ...packOf(readFileSync(`levels/${file}`), file) }));
const everyLevel = packs.flatMap(({ levels }) => levels);
const levelsOf = (title) => packs.find((pack) => pack.title === title).levels;

test('the list names every file in levels/ by its title', () => {
  expect(packs.map(({ file }) => file).sort()).toEqual(readdirSync('levels').sort());
  expect(BUNDLED_PACKS).toMatchObject(packs.map(({ file, title }) => ({ file, title })));
});

describe.each(packs)('$title', ({ file, levels, warnings }) => {
  const solutions = JSON.parse(
    readFileSync(`test/unit/levels/${file.replace('.xml', '.solutions.json')}`, 'utf8'),
  );

  test('opens without a warning, and has a solution on record for each level', () => {
    expect(warnings).toEqual([]);
    expect(levels.map(({ title }) => title)).toEqual(Object.keys(solutions));
  });

  test.each(levels)('$title is solved within its limit', ({ title, board, maxMoves }) => {
    const game = play(new Game(levelOf(board), { maxMoves }), solutions[title]);
    expect([game.lurd(), game.isCompleted, game.movesOverLimit]).toEqual([solutions[title], true, 0]);
  });

  test.each(levels.filter(({ maxMoves }) => maxMoves === null))(
    '$title has a par that can be met',
    (level) => {
      const moves = solutions[level.title].length;
      expect(SHIPPED_PARS.get(level.title)).toEqual({ checksum: checksumOf(level.board), moves });
      expect(parOf(level)).toEqual({ moves, source: 'proved' });
    },
  );
});

test('no two levels share a name, or a room and goals however turned or mirrored', () => {
  const rooms = everyLevel.map(({ board }) => {
    const level = levelOf(board);
    return puzzleOf({ ...level, boxes: level.goals, player: -1 }).board.join('|');
  });
  expect(new Set(rooms).size).toBe(everyLevel.length);
  expect(new Set(everyLevel.map(({ title }) => title)).size).toBe(everyLevel.length);
});

test('First Steps has 20 lessons or more, each short enough for one line, and 80 levels or more follow', () => {
  const lessons = levelsOf('First Steps').map(({ notes }) => notes);
  for (const lesson of lessons) expect(lesson).toMatch(/^[A-Z].{1,77}\.$/);
  expect(new Set(lessons).size).toBeGreaterThanOrEqual(20);
  expect(everyLevel.length - lessons.length).toBeGreaterThanOrEqual(80);
});

test.each(levelsOf('Tight Budget'))('the limit of $title is the proved optimum', ({ board, maxMoves }) => {
  const { lurd, proved } = solveOptimally(new Position(levelOf(board)), 'moves', {
    seconds: Number.POSITIVE_INFINITY,
  });
  expect([lurd.length, proved]).toEqual([maxMoves, true]);
});
