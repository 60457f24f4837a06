import { DIRECTIONS, type Direction, vectorOf } from '../../sokoban/direction';
import { neighbourOffsets } from '../../sokoban/grid';
import { freeSquares, Walker } from '../../sokoban/paths/walk';
import type { PositionView } from '../../sokoban/position';
import type { Push, Task } from '../optimal/search';

/** The pushes as LURD, joined by shortest walks, and then a walk to `lastSquare` if there is one. */
export function* spell(start: PositionView, pushes: readonly Push[], lastSquare?: number): Task<string> {
  const position = start.clone();
  const offsets = neighbourOffsets(start.level);
  const open = freeSquares(start);
  const walker = new Walker(start.level, open);
  let lurd = '';
  const play = (steps: readonly Direction[] | null): void => {
    for (const step of steps ?? []) lurd += position.tryMove(...vectorOf(step)) ?? '';
  };
  for (const [square, direction] of pushes) {
    const offset = offsets[direction];
    play(walker.path(position.player, square - offset));
    play(DIRECTIONS.slice(direction, direction + 1));
    open[square] = 1;
    open[square + offset] = 0;
    yield;
  }
  if (lastSquare !== undefined) play(walker.path(position.player, lastSquare));
  return lurd;
}
