import { DIRECTIONS } from '../../src/shared/sokoban/direction';
import { markedSquares, neighbourOffsets } from '../../src/shared/sokoban/grid';
import type { Level } from '../../src/shared/sokoban/level';
import { solutionOf } from '../../src/shared/sokoban/scores';
import { pick, type Random } from './random-levels';

/** Wanders backwards from the solved board, for a new start and a wasteful solution. Null without a push. */
export function scramble(room: Level, random: Random, moves: number, avoidsTraps = false) {
  const offsets = neighbourOffsets(room);
  const boxes = room.goals.slice();
  let [player] = pick(
    random,
    markedSquares(room.floor).filter((square) => !boxes[square]),
    1,
  );
  const isFree = (square) => room.floor[square] && !boxes[square];
  const letters = [];
  for (let tries = 0; tries < moves * 4 && letters.length < moves; tries++) {
    const direction = random(4);
    const offset = offsets[direction];
    if (!isFree(player - offset)) continue;
    const isTight = offsets.some((side) => !isFree(player - offset + side));
    if (boxes[player + offset] && random(4) > 0 && !(avoidsTraps && isTight)) {
      boxes[player + offset] = 0;
      boxes[player] = 1;
    }
    player -= offset;
    letters.push(DIRECTIONS[direction]);
  }
  const level = { ...room, boxes, player };
  const lurd = solutionOf(level, letters.reverse().join(''));
  return lurd ? { level, lurd } : null;
}
