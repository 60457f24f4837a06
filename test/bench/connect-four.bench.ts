import { resolve } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { CONNECT_FOUR } from '../../src/shared/games/connect-four/rules';
import { type Strength, sideToMove } from '../../src/shared/games/two-player/rules';
import { report } from './measure';

// Bundled, since vitest's modules would slow the search down.
const outDir = resolve('.cache/bench-connect-four-player');
await build({ logLevel: 'warn', build: { ssr: 'src/shared/connect-four/computer.ts', outDir } });
const { chooseMove } = await import(resolve(outDir, 'computer.js'));

/** Strength 5 has a million positions in place of its three seconds, so that the games are the same everywhere. */
const byPositions = (positions: number) => (positions * 3000) / 1_000_000;

function winnerOf(players: Strength[], seed: number, choose) {
  const moves = [];
  for (;;) {
    moves.push(choose(moves, players[sideToMove(moves)], seed));
    const { ending } = CONNECT_FOUR.tableAfter(moves);
    if (ending) return ending.winner === null ? null : players[ending.winner];
  }
}

test.each([
  { strength: 2, games: 100 },
  { strength: 3, games: 100 },
  { strength: 4, games: 100 },
  { strength: 5, games: 20 },
])('strength $strength against the one below', ({ strength, games }) => {
  const pair = [strength, strength - 1] as Strength[];
  const winners = Array.from({ length: games }, (_, game) =>
    winnerOf(game % 2 === 0 ? pair : pair.toReversed(), 100 * game, (...turn) =>
      chooseMove(...turn, byPositions),
    ),
  );
  const [won, lost, tied] = [...pair, null].map((who) => winners.filter((winner) => winner === who).length);
  console.log(`Strength ${strength} against ${strength - 1}: won ${won}, tied ${tied}, lost ${lost}`);
  expect(won).toBeGreaterThan(games / 2);
});

test.each([4, 5] as const)('time for a move at strength %i, against itself', (strength) => {
  const times = [];
  winnerOf([strength, strength], 1, (...turn) => {
    const started = performance.now();
    const column = chooseMove(...turn);
    times.push(performance.now() - started);
    return column;
  });
  report(`Strength ${strength}`, times);
  expect(Math.max(...times)).toBeLessThan(3100);
});
