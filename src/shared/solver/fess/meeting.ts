import { keyOf } from '../board/board';
import { reversed, type Shift } from '../board/shift';
import type { Front, Workshop } from './context';
import { NONE } from './transposition-table';

/**
 * Looks for a listed move that leads from `position`, which is on the board, to one that the other front knows.
 * Returns the pushes that this makes of the two lines.
 */
export function findMeeting(workshop: Workshop, front: Front, position: number): Shift[] | null {
  const { board, forward, backward } = workshop;
  const { moves } = workshop.generator;
  const others = (front === forward ? backward : forward).positions;
  for (let move = 1; move < moves.count; move++) {
    const box = moves.boxOf(move);
    const from = board.squares[box] ?? 0;
    const to = moves.targetOf(move);
    if (!others.mayHold(board.hash ^ keyOf(from) ^ keyOf(to))) continue;
    board.moveBox(box, to);
    board.putPlayer(board.playerOf(moves.stances[move] ?? 0));
    const met = others.find();
    const { player } = board;
    front.positions.load(position);
    if (met === NONE) continue;
    const own = front.positions.lineTo(position);
    own.shifts.push({ from, to, player });
    const [pushes, pulls] = front === forward ? [own, others.lineTo(met)] : [others.lineTo(met), own];
    return [...pushes.shifts, ...reversed(pulls.shifts, pulls.player)];
  }
  return null;
}
