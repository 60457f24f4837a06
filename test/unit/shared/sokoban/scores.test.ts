import { expect, test } from 'vitest';
import { boardOf } from '../../../../src/shared/sokoban/position';
import {
  compareByMoves,
  compareByPushes,
  replay,
  type Score,
  scoreOf,
  solutionOf,
} from '../../../../src/shared/sokoban/scores';
import { levelOf, rows } from '../../../support/boards';

const CORNER = levelOf('#####|#@--#|#-$-#|#--.#|#####');

function score(figures: string): Score {
  const [moves = 0, pushes = 0, boxLines = 0, boxChanges = 0, pushingSessions = 0, playerLines = 0] = figures
    .split('/')
    .map(Number);
  return { moves, pushes, boxLines, boxChanges, pushingSessions, playerLines };
}

test.each([
  ['#####|#@--#|#-$-#|#--.#|#####', 'dRurD', '5/2/2/1/2/5'],
  ['#####|#@--#|#-$-#|#--.#|#####', '', '0/0/0/0/0/0'],
  ['########|#@-$--.#|########', 'rRRlrR', '6/3/2/1/2/3'],
  ['######|#@$-.#|#-$--#|#-.--#|######', 'RDuR', '4/3/3/3/2/4'],
])('scores %s with %s as %s', (picture, lurd, figures) => {
  expect(scoreOf(levelOf(picture), lurd)).toEqual(score(figures));
});

test('ranks by the six measures in order, with the first two swapped for pushes', () => {
  const ranked = [
    '4/9/9/9/9/9',
    '5/1/9/9/9/9',
    '5/2/1/9/9/9',
    '5/2/2/1/9/9',
    '5/2/2/2/1/9',
    '5/2/2/2/2/1',
    '5/2/2/2/2/2',
  ].map(score);
  expect(ranked.toReversed().sort(compareByMoves)).toEqual(ranked);
  expect(ranked.toReversed().sort(compareByPushes)).toEqual([...ranked.slice(1), ranked[0]]);
});

test('a replay corrects the case, and stops at the first blocked move', () => {
  expect(solutionOf(CORNER, 'DrURd')).toBe('dRurD');
  expect(replay(CORNER, 'drrurd')).toMatchObject({ lurd: 'dR', blockedAt: 3, solved: false });
});

test('a solution is judged where it ends', () => {
  const level = levelOf('######|#@$.-#|######');
  expect(['', 'r', 'rl', 'rr', 'ru'].map((letters) => solutionOf(level, letters))).toEqual([
    null,
    'R',
    'Rl',
    null,
    null,
  ]);
});

test('a position is written with its ornaments', () => {
  const { position } = replay(levelOf('#######-.|#@$..$#-$|#######-*'), 'rr');
  expect(boardOf(position)).toEqual(rows('#######-.|#--+*$#-$|#######-*'));
});
