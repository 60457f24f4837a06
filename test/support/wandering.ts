import type fc from 'fast-check';
import { DIRECTIONS, vectorOf } from '../../src/shared/sokoban/direction';
import { markedSquares, neighbourOffsets } from '../../src/shared/sokoban/grid';
import type { Level } from '../../src/shared/sokoban/level';
import { walkPath } from '../../src/shared/sokoban/paths/walk';
import { boardOf, Position } from '../../src/shared/sokoban/position';
import { keyOf, reachOf, shift, solvablePositions } from './exhaustive';
import { type Random, seededRandom, smallLevels } from './random-levels';
import { scramble } from './scrambled';

/** Makes wasteful solutions of a small level, which cross each other often: random moves that keep it solvable, and then the fewest pushes. */
function wanderer(level: Level, random: Random) {
  const solvable = solvablePositions(level);
  const pushesLeft = (state) => solvable.get(keyOf(level, state))?.pushes;
  const offsets = neighbourOffsets(level);
  return (moves = random(40)) => {
    const position = new Position(level);
    let lurd = '';
    const play = (step) => (lurd += position.tryMove(...vectorOf(step)) ?? '');
    for (let tries = 0; tries < moves && !position.isSolved; tries++) {
      const direction = random(4);
      const pushed = shift(level, position, offsets[direction], 'push');
      if (!pushed || pushesLeft(pushed) !== undefined) play(DIRECTIONS[direction]);
    }
    while (!position.isSolved) {
      const pushes = markedSquares(reachOf(level, position)).flatMap((player) =>
        offsets.flatMap((offset, direction) => {
          const next = shift(level, { boxes: position.boxes, player }, offset, 'push');
          const left = next ? pushesLeft(next) : undefined;
          return left === undefined ? [] : { player, direction, rank: left + random(100) / 100 };
        }),
      );
      const [{ player, direction }] = pushes.sort((a, b) => a.rank - b.rank);
      for (const step of [...walkPath(position, player), DIRECTIONS[direction]]) play(step);
    }
    return lurd;
  };
}

/** Small levels that can be solved, some from a start with every box at home, each with a source of solutions. */
export function wanderedLevels(
  maxSide = 5,
  maxBoxes = 3,
): fc.Arbitrary<{ level: Level; random: Random; wander(moves?: number): string }> {
  return smallLevels(maxSide, maxBoxes)
    .map(({ level, seed }) => ({ level: scramble(level, seededRandom(seed), 60)?.level, seed }))
    .filter(({ level }) => level)
    .map(({ level, seed }) => {
      const random = seededRandom(seed);
      return { level, random, wander: wanderer(level, random) };
    });
}

/** Each push of a line: the boxes before it, and the player's square and letter. */
export function pushesOf(level: Level, lurd: string) {
  const position = new Position(level);
  return [...lurd].flatMap((step) => {
    const push = `${markedSquares(position.boxes)} ${position.player} ${step}`;
    position.tryMove(...vectorOf(step));
    return step < 'a' ? push : [];
  });
}

/** As a picture for `sessionOn`. */
export function walledIn(level: Level) {
  const wall = '#'.repeat(level.width + 2);
  return [wall, ...boardOf(new Position(level)).map((row) => `#${row.padEnd(level.width)}#`), wall].join('|');
}
