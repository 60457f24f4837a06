import { DIRECTIONS, type Direction, vectorOf } from '../../sokoban/direction';
import { Walker } from '../../sokoban/paths/walk';
import type { PositionView } from '../../sokoban/position';
import type { Course } from '../board/distances';
import { type Line, type Shift, STAY } from '../board/macro-moves';
import type { Workshop } from './context';

/**
 * Makes a shift on the board by the shortest move, and returns that move's number in the generator's list, or
 * `STAY` if there is none. The player ends where the shift says, if any move allows that.
 */
function makeShift(
  { board, generator, effort }: Workshop,
  course: Course,
  { from, to, player }: Shift,
): number {
  const { moves } = generator;
  const box = board.squares.indexOf(from);
  const make = (move: number): number => {
    board.moveBox(box, to);
    board.putPlayer(board.playerOf(moves.stances[move]));
    effort.spend(board.reach.size);
    return move;
  };
  generator.generateFor(course, box);
  let shortest = STAY;
  for (let move = 1; move < moves.count; move++) {
    if (moves.targetOf(move) !== Math.abs(to)) continue;
    shortest ||= move;
    make(move);
    if (board.reach.marks[player]) return move;
  }
  return shortest && make(shortest);
}

/**
 * A search moves boxes about more than it needs to. This joins two shifts of one box into one, made at the time
 * of either, wherever the shifts in between can still be made. It stops after about that much `work`.
 */
export function tidy(workshop: Workshop, course: Course, line: Line, work: number): Shift[] {
  const { board, effort } = workshop;
  const limit = effort.work + work;
  let { shifts } = line;
  for (let before = Number.POSITIVE_INFINITY; shifts.length < before; ) {
    before = shifts.length;
    board.load(line.squares);
    board.putPlayer(line.player);
    for (let index = 0; index < shifts.length && effort.work < limit; ) {
      const joined = joinWithNext(workshop, course, shifts, index);
      if (joined) shifts = joined;
      else makeShift(workshop, course, shifts[index++]);
    }
  }
  return shifts;
}

/** The board has the position before shift `index`, and is left so. */
function joinWithNext(
  workshop: Workshop,
  course: Course,
  shifts: readonly Shift[],
  index: number,
): Shift[] | null {
  const first = shifts[index];
  const end = shifts.findIndex(({ from }, later) => later > index && from === first.to);
  const second = shifts[end];
  if (!second) return null;
  const between = shifts.slice(index + 1, end);
  const whole = { ...second, from: first.from };
  const options = [[...between, whole]];
  if (second.to > 0 && between.length > 0) options.push([{ ...whole, player: first.player }, ...between]);
  // A level that starts with every box home needs a push all the same.
  if (whole.from === whole.to && shifts.length > 2) options.unshift(between);
  for (const option of options) {
    const made = rehearse(workshop, course, option, second.player);
    if (made) return [...shifts.slice(0, index), ...made, ...shifts.slice(end + 1)];
  }
  return null;
}

/** The shifts as they turn out, if they can be made and leave the player able to walk to `player`. */
function rehearse(
  workshop: Workshop,
  course: Course,
  shifts: readonly Shift[],
  player: number,
): Shift[] | null {
  const { board } = workshop;
  const squaresBefore = board.squares.slice();
  const playerBefore = board.player;
  const made: Shift[] = [];
  for (const shift of shifts) {
    if (makeShift(workshop, course, shift) === STAY) break;
    made.push({ ...shift, player: board.player });
  }
  const works = made.length === shifts.length && board.reach.marks[player] === 1;
  board.load(squaresBefore);
  board.putPlayer(playerBefore);
  return works ? made : null;
}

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
    for (let move = makeShift(workshop, forward.course, shift); move !== STAY; move = previous[move]) {
      pushes.push(stances[move]);
    }
    board.moveBox(box, shift.from);
    for (const stance of pushes.reverse()) {
      const side = stance & 3;
      const walk = walker.path(position.player, board.playerOf(board.playerOf(stance) * 4 + side)) ?? [];
      walk.forEach(play);
      play(DIRECTIONS[side ^ 2]);
      board.moveBox(box, stance >> 2);
      effort.spend(Math.min(walk.length ** 2, level.size) * 8);
    }
  }
  if (!position.isSolved) throw new Error('The solver found moves that do not solve the level');
  return letters.join('');
}
