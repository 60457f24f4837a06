import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Position } from '../../../../../src/shared/games/gomoku/position';
import { Chains } from '../../../../../src/shared/games/gomoku/search';
import { crowdedGames, placings } from './games';

function winOf({ size, moves }, longest = 10, work = 100_000) {
  const position = new Position(size, moves);
  return position.points.indexOf(new Chains(position).win(longest, work));
}

const FOUR_AND_THREE = '...... ...... xxx*.. ...x.. ...x..';

test('a four that also makes an open three wins', () => {
  for (const game of placings(FOUR_AND_THREE)) expect([winOf(game)]).toEqual(game.marked);
});

test('it does not if the block makes a four in return', () => {
  for (const game of placings('...... ....x. xxx... ...xo. ...xo. ....o.')) expect(winOf(game)).toBe(-1);
});

test('it does if that four is blocked by another', () => {
  for (const game of placings('........ ....x... xxx*.... ...xo... ...xo... ....o... .....xxxo')) {
    expect(winOf(game)).not.toBe(-1);
  }
});

test('the search stops when its work is spent', () => {
  expect(winOf(placings(FOUR_AND_THREE)[0], 10, 0)).toBe(-1);
});

test('a chain is found just when there is one', () => {
  fc.assert(
    fc.property(crowdedGames, fc.integer({ min: 1, max: 4 }), (game, longest) => {
      expect(winOf(game, longest) >= 0).toBe(game.oracle.hasChain(game.side, longest));
    }),
  );
});

test('the defences that make no four are just the moves that leave no chain', () => {
  const property = fc.property(crowdedGames, ({ size, moves, oracle, side }) => {
    fc.pre(!oracle.hasChain(1 - side, 1) && oracle.hasChain(1 - side, 3));
    const quiet = oracle.nearStones().filter((square) => oracle.fivesMadeBy(side, square).length === 0);
    const position = new Position(size, moves);
    const points = (squares: number[]) => squares.map((square) => position.points[square]);
    expect(new Chains(position).defences(points(quiet), quiet.length, 3, 1_000_000)).toEqual(
      points(quiet.filter((square) => !oracle.after(side, square, () => oracle.hasChain(1 - side, 3)))),
    );
  });
  fc.assert(property, { numRuns: 4 });
});
