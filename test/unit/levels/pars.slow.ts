import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUNDLED_PACKS } from '../../../src/shared/packs/bundled-packs';
import { parOf } from '../../../src/shared/progress/par';
import { Position } from '../../../src/shared/sokoban/position';
import { solveOptimally } from '../../../src/shared/solver/optimizer/optimize';
import { levelOf } from '../../support/boards';
import { packOf } from '../../support/packs';

const levels = BUNDLED_PACKS.flatMap(({ file }) => packOf(readFileSync(`levels/${file}`), file).levels);

test.each(levels.filter(({ maxMoves }) => maxMoves === null))(
  'the par of $title is the proved optimum',
  (level) => {
    const { lurd, proved } = solveOptimally(new Position(levelOf(level.board)), 'moves', {
      seconds: Number.POSITIVE_INFINITY,
    });
    expect([lurd.length, proved]).toEqual([parOf(level).moves, true]);
  },
);
