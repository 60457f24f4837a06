import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateLevel } from '../../../../src/shared/generator/generate';
import { DIFFICULTIES, problemWith } from '../../../../src/shared/generator/options';
import { textOf } from '../../../../src/shared/messages/text';
import { vectorOf } from '../../../../src/shared/sokoban/direction';
import { markedSquares, neighbourOffsets, xOf, yOf } from '../../../../src/shared/sokoban/grid';
import { Position } from '../../../../src/shared/sokoban/position';
import { scoreOf, solutionOf } from '../../../../src/shared/sokoban/scores';
import { levelOf } from '../../../support/boards';
import { fewestBoxLines } from '../../../support/box-lines';
import { inWords } from '../../../support/words';

const SMALL = { width: 8, height: 7, boxes: 2, difficulty: 'easy', seed: 1 } as const;

function generate(options, onProgress?) {
  const made = generateLevel({ ...SMALL, ...options }, onProgress);
  if (!made.ok) throw new Error(textOf(made.error));
  return { ...made.value, level: levelOf(made.value.board) };
}

/** The floor that the solution never comes next to, and the ends of blind alleys that it does not enter. */
function uselessSquares(level, lurd) {
  const position = new Position(level);
  const used = [level.player, ...markedSquares(level.goals)];
  for (const step of lurd) {
    position.tryMove(...vectorOf(step));
    used.push(position.player);
  }
  const areNear = (a, b) => [xOf, yOf].every((axis) => Math.abs(axis(level, a) - axis(level, b)) <= 1);
  const exitsOf = (square) => neighbourOffsets(level).filter((offset) => level.floor[square + offset]);
  return markedSquares(level.floor).filter(
    (square) =>
      !used.includes(square) && (exitsOf(square).length < 2 || !used.some((other) => areNear(square, other))),
  );
}

test('a level has the boxes asked for, fits the size, is solved by its moves and has no useless floor', () => {
  const side = fc.integer({ min: 5, max: 24 });
  const options = fc
    .record({ width: side, height: side, boxes: fc.integer({ min: 1, max: 3 }), seed: fc.nat() })
    .filter((chosen) => !problemWith({ ...SMALL, ...chosen }));
  fc.assert(
    fc.property(options, (chosen) => {
      const { level, lurd } = generate(chosen);
      expect([level.boxCount, level.ornaments]).toEqual([chosen.boxes, []]);
      expect(level.width).toBeLessThanOrEqual(chosen.width);
      expect(level.height).toBeLessThanOrEqual(chosen.height);
      expect(level.boxes).not.toEqual(level.goals);
      expect(solutionOf(level, lurd)).toBe(lurd);
      expect(uselessSquares(level, lurd)).toEqual([]);
    }),
    { numRuns: 6 },
  );
});

test.each([
  [5, 5, 1],
  [6, 6, 3],
  [5, 12, 6],
])('%i x %i holds %i', (width, height, boxes) => {
  expect(generate({ width, height, boxes }).level.boxCount).toBe(boxes);
});

test('each difficulty needs more box lines than the last, and a small level comes with the fewest', () => {
  const lines = DIFFICULTIES.map((difficulty) => {
    const { level, lurd } = generate({ difficulty });
    expect(scoreOf(level, lurd).boxLines).toBe(fewestBoxLines(level));
    return scoreOf(level, lurd).boxLines;
  });
  expect(lines[1]).toBeGreaterThan(lines[0]);
  expect(lines[2]).toBeGreaterThan(lines[1]);
});

// Players pass seeds on. A change that fails this breaks every one of them.
test('a seed gives the level that it always has', () => {
  const pictures = [
    { difficulty: 'easy', seed: 0xffffffff },
    { difficulty: 'medium', seed: 2 },
    { difficulty: 'hard', seed: 3 },
    { width: 14, height: 11, boxes: 5, seed: 4 },
  ].map((options) => generate(options).board.join('|').replaceAll(' ', '-'));
  expect(pictures).toMatchInlineSnapshot(`
    [
      "######|#----#|#-#--###|#--@$$-#|###-.#-#|--#-.--#|--######",
      "----###|--###.#|-##.--#|##-$--#|#-$--##|#@--##|#####",
      "####|#@-##|#-$-##|#-$--#|##---##|-##-..#|--#####",
      "############|#---##.----#|#@$$###-$#$#|##---#-.---##|-#---.------#|-###----#.--#|---#######--#|-------##---#|-------#-$###|-------#-.#|-------####",
    ]
  `);
});

test('progress rises to 1 in at most a hundred steps', () => {
  const shares = [];
  generate({}, (share) => shares.push(share));
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);
  expect(shares.length).toBeGreaterThan(10);
  expect(shares.length).toBeLessThanOrEqual(100);
});

test.each([
  [{ width: 4 }, 'the width has to be a whole number from 5 to 24'],
  [{ height: 7.5 }, 'the height has to be a whole number from 5 to 24'],
  [{ boxes: 0 }, 'the number of boxes has to be a whole number from 1 to 12'],
  [{ seed: 2 ** 32 }, 'the seed has to be a whole number from 0 to 4294967295'],
  [{ width: 5, height: 5 }, 'a level of 5 x 5 has room for 1 box at most'],
])('refuses %j', (options, error) => {
  expect(inWords(generateLevel({ ...SMALL, ...options }))).toEqual({ ok: false, error });
});
