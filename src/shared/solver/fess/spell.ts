import { DIRECTIONS, type Direction, vectorOf } from '../../sokoban/direction';
import { Walker } from '../../sokoban/paths/walk';
import type { PositionView } from '../../sokoban/position';
import { STAY } from '../board/move-list';
import type { Shift } from '../board/shift';
import type { Workshop } from './context';
import { makeShift } from './lines';

/** Turns shifts into LURD letters, each played by the rules of the game. Throws unless they solve the level. */
export function spell(workshop: Workshop, start: PositionView, shifts: readonly Shift[]): string {
  const { board, generator, forward, level, effort } = workshop;
  const { previous, stances } = generator.moves;
  const walker = new Walker(level, board.free);
  const position = start.clone();
  const letters: string[] = [];
  const play = (direction: Direction): void => {
    letters.push(position.tryMove(...vectorOf(direction)) ?? '');
  };
  forward.positions.load(0);
  for (const shift of shifts) {
    const box = board.squares.indexOf(shift.from);
    const pushes: number[] = [];
    for (
      let move = makeShift(workshop, forward.course, shift);
      move !== STAY;
      move = previous[move] ?? STAY
    ) {
      pushes.push(stances[move] ?? 0);
    }
    board.moveBox(box, shift.from);
    for (const stance of pushes.reverse()) {
      const side = stance & 3;
      const walk = walker.path(position.player, board.playerOf(board.playerOf(stance) * 4 + side)) ?? [];
      walk.forEach(play);
      play(DIRECTIONS[side ^ 2] as Direction);
      board.moveBox(box, stance >> 2);
      effort.spend(Math.min(walk.length ** 2, level.size) * 8);
    }
  }
  if (!position.isSolved) throw new Error('The solver found moves that do not solve the level');
  return letters.join('');
}
