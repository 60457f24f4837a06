import { expect, test } from 'vitest';
import { findClosedDiagonal } from '../../../../../src/shared/sokoban/deadlocks/diagonal';
import { markedSquares } from '../../../../../src/shared/sokoban/grid';
import { parseLevel } from '../../../../../src/shared/sokoban/level';
import { explore } from '../../../../support/exhaustive';
import { seededRandom } from '../../../../support/random-levels';

// Random levels hardly ever hold a diagonal, so these vary one: `c` is a cap, `f` a flank and `o` the row.
const SHORT = ['------', '-cf---', '-fof--', '--fc--', '------'];
const LONG = ['cf--', 'fof-', '-fof', '--fc', '----'];
const CHOICES = { c: '##$* .', f: '#$$***', o: '  ...$', '-': '       .' };

function variation(random, pattern) {
  const rows = pattern.map((row) => [...row].map((kind) => CHOICES[kind][random(CHOICES[kind].length)]));
  rows[random(rows.length)][random(rows[0].length)] = '@';
  const isMirrored = random(2) === 1;
  return parseLevel(rows.map((row) => (isMirrored ? row.reverse() : row).join('')));
}

test.each([[SHORT], [LONG]])(
  'the boxes of a closed diagonal, even alone, never all get home: %j',
  (pattern) => {
    const random = seededRandom(1);
    for (let closed = 0; closed < 40; ) {
      const { value: level } = variation(random, pattern);
      const found = level && findClosedDiagonal(level, level.boxes, level.player);
      if (!found) continue;
      closed++;
      const boxes = level.boxes.map((_, square) => Number(found.includes(square)));
      const ends = [...explore(level, [{ boxes, player: level.player }], 'push').values()];
      expect(ends.filter((end) => markedSquares(end.boxes).every((box) => level.goals[box]))).toEqual([]);
    }
  },
);
