import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chooseMove } from '../../../../../src/shared/games/gomoku/computer';
import { gomokuRules } from '../../../../../src/shared/games/gomoku/rules';
import { STRENGTHS } from '../../../../../src/shared/games/two-player/rules';
import { crowdedGames, INSETS, lineDiagrams, placings, SIZES, tiedGame } from './games';
import { Oracle } from './oracle';

const everywhere = (line: string) =>
  lineDiagrams(line).flatMap((diagram) => INSETS.flatMap((inset) => placings(diagram, inset)));

function expectMarked(games, strengths: readonly number[]) {
  for (const [seed, { size, moves, marked }] of games.entries()) {
    for (const strength of strengths) {
      expect(marked, gomokuRules(size).spell(moves)).toContain(chooseMove(size, moves, strength, seed));
    }
  }
}

/** The computer moves, and the other side only blocks, until the game is won or there is nothing to block. */
function playFours({ size, moves }, strength: number, seed = 0) {
  const game = [...moves];
  const side = moves.length % 2;
  for (;;) {
    game.push(chooseMove(size, game, strength, seed));
    const oracle = new Oracle(size, game);
    const hasWon = gomokuRules(size).tableAfter(game).ending?.winner === side;
    const [block] = oracle.fives(side);
    if (hasWon || block === undefined) return { hasWon, oracle };
    expect(oracle.fives(1 - side)).toEqual([]);
    game.push(block);
  }
}

describe('every strength', () => {
  test.each(['oxxxx*', 'xx*xxo', 'xxx*xx', '*xxxxoooo'])('takes the win in %s', (line) => {
    expectMarked(everywhere(line), [1, 5]);
  });

  test.each(['xoooo*', 'o*ooo', 'ooo*oo'])('blocks the four in %s', (line) => {
    expectMarked(everywhere(line), [1, 5]);
  });

  test('blocks a four that starts at the edge, though it has an open three', () => {
    expectMarked(placings('oooo*. ...... ..xxx.'), STRENGTHS);
  });

  test('takes a win, or else blocks a four, wherever it is', () => {
    const property = fc.property(crowdedGames, fc.constantFrom(...STRENGTHS), (game, strength) => {
      const { size, seed, oracle, side } = game;
      const moves = [...game.moves, ...oracle.fours(side).slice(0, 1)];
      fc.pre(moves.length > game.moves.length);
      // The other side ignores the four on odd seeds, perhaps for one of its own.
      const replies = [...oracle.fours(1 - side), ...oracle.empties()].filter(
        (reply) => !moves.includes(reply),
      );
      if (seed % 2 === 1) moves.push(replies[0]);
      const after = new Oracle(size, moves);
      const [wins, blocks] = [after.fives(moves.length % 2), after.fives(1 - (moves.length % 2))];
      fc.pre(wins.length + blocks.length > 0);
      expect(wins.length > 0 ? wins : blocks).toContain(chooseMove(size, moves, strength, seed));
    });
    fc.assert(property);
  });

  test.each(SIZES)('plays an empty point of a nearly full board of %i', (size) => {
    const full = tiedGame(size);
    const side = (turn: number) => full.filter((_, index) => index % 2 === turn);
    const order = (turn: number) => fc.shuffledSubarray(side(turn), { minLength: side(turn).length });
    const property = fc.property(
      order(0),
      order(1),
      fc.integer({ min: 1, max: 12 }),
      (black, white, left) => {
        const moves = full.slice(left).map((_, turn) => [black, white][turn % 2][turn >> 1]);
        const empties = new Oracle(size, moves).empties();
        for (const strength of STRENGTHS) expect(empties).toContain(chooseMove(size, moves, strength, left));
      },
    );
    fc.assert(property, { numRuns: 8 });
  });

  test('opens in the middle and replies nearby, as the seed decides', () => {
    const seeds = [...Array(20).keys()];
    for (const [moves, strength] of [
      [[], 5],
      [[112], 1],
      [[112], 3],
      [[112], 5],
    ]) {
      const choose = (seed: number) => chooseMove(15, moves, strength, seed);
      const chosen = seeds.map(choose);
      expect(seeds.map(choose)).toEqual(chosen);
      expect(new Set(chosen).size).toBeGreaterThan(2);
      for (const move of chosen)
        expect(Math.max(Math.abs((move % 15) - 7), Math.abs(Math.floor(move / 15) - 7))).toBeLessThan(2);
    }
  });
});

describe('an open three', () => {
  test.each(['.*ooo*.', '*oo*o*', 'x*ooo**'])('%s is answered from strength 3', (line) => {
    expectMarked(everywhere(line), [3, 4]);
  });

  test('is answered at strength 5', () => {
    expectMarked(placings('*oo*o*').slice(0, 1), [5]);
  });

  test('is answered with one point between it and the edge', () => {
    expectMarked(
      lineDiagrams('*ooo**').flatMap((diagram) => placings(diagram)),
      [3, 4],
    );
  });

  test('against the edge is not open, so the computer makes two of its own', () => {
    const games = placings('ooo...... ......... ......... ....xx*.. ......x.. ......x..');
    expectMarked(games, [4]);
  });

  test('is left by a side that has one too, and wins first', () => {
    expectMarked(placings('.ooo... ....... ....... .*xxx*.', [3, 3]), [3, 4, 5]);
  });

  test('is answered at once, not after a four that achieves nothing', () => {
    expectMarked(placings('.*ooo*. ....... ....... ....... ....... oxxx...', [3, 3]), [3, 4]);
  });

  test.each([3, 4])('and a second are both answered at strength %i, one of them by a four', (strength) => {
    for (const game of placings(
      '..ooo.. .x..... .x..... .x..... .o..... ....... ....... ....... ..ooo..',
      [3, 3],
    )) {
      expect(playFours(game, strength).oracle.hasChain(1 - game.side, 1)).toBe(false);
    }
  });

  test('is still blocked when a second makes that hopeless', () => {
    expectMarked(placings('.*ooo*. ....... ....... ....... ....... .*ooo*.', [3, 3]), [3, 4, 5]);
  });

  test.each([
    [3, 25],
    [4, 25],
    [5, 2],
  ])('is answered at strength %i wherever it can be, unless fours win first', (strength, numRuns) => {
    const property = fc.property(crowdedGames, (game) => {
      const { oracle, side, seed } = game;
      fc.pre(oracle.hasChain(1 - side, 1) && oracle.canStopChains(side, 1));
      const end = playFours(game, strength, seed);
      expect(end.hasWon || !end.oracle.hasChain(1 - side, 1)).toBe(true);
    });
    fc.assert(property, { numRuns });
  });

  test('is often overlooked at strength 1, seldom at 2', () => {
    const games = everywhere('.*ooo*.');
    const [first, second] = [1, 2].map(
      (strength) =>
        games.filter(
          ({ size, moves, marked }, seed) => !marked.includes(chooseMove(size, moves, strength, seed)),
        ).length / games.length,
    );
    expect(first).toBeGreaterThan(0.4);
    expect(second).toBeGreaterThan(0.1);
    expect(second).toBeLessThan(0.4);
  });
});

describe('strength 5', () => {
  /** Each four puts a third stone on the next line, and the fourth is an open four. */
  const LADDER = `
    xxx......
    .........
    ....x....
    ....xo...
    ...o..xx.
    .........
    ........x
    ........x`;

  test('wins by a chain of fours from a corner, though the other side has an open three', () => {
    for (const game of placings(`${LADDER} ......... ......... .ooo.....`)) {
      expect(new Oracle(game.size, game.moves).hasChain(game.side, 3)).toBe(false);
      expect(playFours(game, 5).hasWon).toBe(true);
    }
  });

  test('stops that chain', () => {
    const [game] = placings(LADDER.replace(/[xo]/g, (stone) => (stone === 'x' ? 'o' : 'x')));
    expect(new Oracle(game.size, game.moves).hasChain(1 - game.side, 10)).toBe(true);
    expect(playFours(game, 5).oracle.hasChain(1 - game.side, 10)).toBe(false);
  });

  test('wins wherever there is a chain', () => {
    const property = fc.property(crowdedGames, (game) => {
      fc.pre(!game.oracle.hasChain(game.side, 1) && game.oracle.hasChain(game.side, 4));
      expect(playFours(game, 5, game.seed).hasWon).toBe(true);
    });
    fc.assert(property, { numRuns: 30 });
  });
});
