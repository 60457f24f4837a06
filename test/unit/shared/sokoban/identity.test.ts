import fc from 'fast-check';
import { expect, test } from 'vitest';
import { puzzleOf } from '../../../../src/shared/sokoban/identity';
import {
  inverseOf,
  mirrored,
  ORIENTATIONS,
  orientMoves,
  orientRows,
  turnedClockwise,
  UPRIGHT,
} from '../../../../src/shared/sokoban/orientation';
import { levelOf, rows } from '../../../support/boards';

const ROOM = '######|#@---#|#-$#-#|#--.-#|######';
const SIZE = { width: 6, height: 5 };
const boardOf = (picture) => puzzleOf(levelOf(picture)).board;

test('is the reachable squares, in the orientation with the smallest text', () => {
  expect(boardOf('#####|#@$.#|#####')).toEqual(['.', '$', '@']);
});

test('is the same in all eight orientations', () => {
  const turned = ORIENTATIONS.map((orientation) => orientRows(orientation, SIZE, rows(ROOM)));
  expect(new Set(turned.map(String)).size).toBe(8);
  for (const board of turned) expect(boardOf(board)).toEqual(boardOf(ROOM));
});

test('ignores indentation, ornaments and the thickness of walls', () => {
  expect(boardOf('--#######|--#@---##-*|--#-$#-##|--#--.-##-$|---####')).toEqual(boardOf(ROOM));
});

test.each([
  ["the player's square", '######|#-@--#|#-$#-#|#--.-#|######'],
  ['a goal', '######|#@---#|#-$#-#|#-.--#|######'],
  ['a square of floor', '######|#@--##|#-$#-#|#--.-#|######'],
])('differs with %s', (_what, picture) => {
  expect(boardOf(picture)).not.toEqual(boardOf(ROOM));
});

test('a level and its moves turn together', () => {
  const clockwise = turnedClockwise(UPRIGHT);
  expect(orientRows(clockwise, { width: 5, height: 5 }, rows('#####|#@--#|#-$-#|#--.#|#####'))).toEqual(
    rows('#####|#--@#|#-$-#|#.--#|#####'),
  );
  expect(orientMoves(clockwise, 'dRurD')).toBe('lDrdL');
});

test('turning and mirroring act on the board as it is shown, and every orientation can be undone', () => {
  fc.assert(
    fc.property(fc.constantFrom(...ORIENTATIONS), (orientation) => {
      const shown = orientMoves(orientation, 'lURd');
      expect(orientMoves(turnedClockwise(orientation), 'lURd')).toBe(
        orientMoves(turnedClockwise(UPRIGHT), shown),
      );
      expect(orientMoves(mirrored(orientation), 'lURd')).toBe(orientMoves(mirrored(UPRIGHT), shown));
      expect(orientMoves(inverseOf(orientation), shown)).toBe('lURd');
    }),
  );
});
