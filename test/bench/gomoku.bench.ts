import { expect, test } from 'vitest';
import { Random } from '../../src/shared/base/random';
import { chooseMove } from '../../src/shared/games/gomoku/computer';
import { gomokuRules } from '../../src/shared/games/gomoku/rules';
import { isInLine } from '../unit/shared/games/gomoku/games';
import { Oracle } from '../unit/shared/games/gomoku/oracle';
import { report } from './measure';

type Player = (size: number, moves: number[], random: Random) => number;

const SEED = Number(process.env.SEED ?? 1);

function computer(strength, times: number[] = []): Player {
  return (size, moves, random) => {
    const started = performance.now();
    const move = chooseMove(size, moves, strength, random.below(1 << 30));
    times.push(performance.now() - started);
    return move;
  };
}

/** Plans nothing: it makes or stops the longest line in sight, and misses every third open three. */
const beginner: Player = (size, moves, random) => {
  const [oracle, side] = [new Oracle(size, moves), moves.length % 2];
  const near = oracle.nearStones();
  const openFours = (who: number) =>
    oracle.fours(who).filter((four) => oracle.fivesMadeBy(who, four).length > 1);
  const openThrees = () =>
    near.filter((square) => oracle.after(side, square, () => oracle.hasChain(side, 1)));
  const wishes = [
    () => oracle.fives(side),
    () => oracle.fives(1 - side),
    () => openFours(side),
    () => (random.below(3) > 0 ? openFours(1 - side) : []),
    openThrees,
    () => near.filter((square) => [1, size].some((step) => oracle.squares[square + step] === side)),
  ];
  for (const wish of wishes) {
    const squares = wish();
    if (squares.length > 0) return random.pick(squares);
  }
  return random.pick(near);
};

/** Two stones a side in the middle 7 x 7. Two in line would be such a start that either player could win with it. */
function opening(size: number, random: Random) {
  const inMiddle = () => Math.floor(size / 2) - 3 + random.below(7);
  const moves = new Set<number>();
  while (moves.size < 4) moves.add(inMiddle() * size + inMiddle());
  const [a, b, c, d] = moves;
  return isInLine(size, a, c) || isInLine(size, b, d) ? opening(size, random) : [...moves];
}

/** The share of games that `player` wins. Each opening is played with both colours, and the boards alternate. */
function match(name: string, games: number, player: Player, opponent: Player) {
  const tally = { won: 0, tied: 0, lost: 0 };
  for (let game = 0; game < games; game++) {
    const [round, side] = [game >> 1, game % 2];
    const size = round % 2 === 0 ? 20 : 15;
    const random = new Random(SEED * 10_000 + round);
    const [rules, moves] = [gomokuRules(size), opening(size, random)];
    let table = rules.tableAfter(moves);
    while (!table.ending) {
      const move = (moves.length % 2 === side ? player : opponent)(size, moves, random);
      expect(rules.refusal(table, move)).toBeNull();
      moves.push(move);
      table = rules.tableAfter(moves);
    }
    const { winner } = table.ending;
    tally[winner === side ? 'won' : winner === null ? 'tied' : 'lost']++;
  }
  const { won, tied, lost } = tally;
  console.log(`${name}: won ${won}, tied ${tied}, lost ${lost} (${((100 * won) / games).toFixed(1)}%)`);
  return won / games;
}

test.each([
  [2, 200],
  [3, 200],
  [4, 200],
  [5, 40],
])('strength %i beats the one below in 70%% of %i games', (strength, games) => {
  const times: number[] = [];
  const share = match(
    `${strength} against ${strength - 1}`,
    games,
    computer(strength, times),
    computer(strength - 1),
  );
  report(`A move at strength ${strength}`, times);
  expect(share).toBeGreaterThanOrEqual(0.7);
});

test('a beginner beats strength 1 more often than not', () => {
  expect(match('A beginner against 1', 100, beginner, computer(1))).toBeGreaterThan(0.5);
});
