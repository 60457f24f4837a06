import { Speller } from '../../sokoban/paths/spell';
import type { PositionView } from '../../sokoban/position';
import type { SearchDirection } from '../board/distances';
import { type Line, type MacroMove, STAY } from '../board/macro-moves';
import type { SolverContext } from './context';

/** What it takes to make macro moves. */
export type MoveTools = Pick<SolverContext, 'board' | 'generator' | 'effort'>;

/**
 * Makes a macro move on the board by the shortest way, and returns its number in the generator's list, or `STAY`
 * if there is none. The player ends where `player` says, if any way allows that.
 */
function makeMacroMove(
  { board, generator, effort }: MoveTools,
  direction: SearchDirection,
  { from, to, player }: MacroMove,
): number {
  const { moves } = generator;
  const box = board.squares.indexOf(from);
  const make = (move: number): number => {
    board.moveBox(box, to);
    board.putPlayer(board.playerOf(moves.stances[move]));
    effort.spend(board.reach.size);
    return move;
  };
  generator.generateFor(direction, box);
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
 * A search moves boxes about more than it needs to. This joins two moves of one box into one, made at the time
 * of either, wherever the moves in between can still be made. It stops after about that much `work`.
 */
export function tidy(
  context: SolverContext,
  direction: SearchDirection,
  line: Line,
  work: number,
): MacroMove[] {
  const { board, effort } = context;
  const limit = effort.work + work;
  let { macros } = line;
  for (let before = Number.POSITIVE_INFINITY; macros.length < before; ) {
    before = macros.length;
    board.load(line.squares);
    board.putPlayer(line.player);
    for (let index = 0; index < macros.length && effort.work < limit; ) {
      const joined = joinWithNext(context, direction, macros, index);
      if (joined) macros = joined;
      else makeMacroMove(context, direction, macros[index++]);
    }
  }
  return macros;
}

/** The board has the position before macro move `index`, and is left so. */
function joinWithNext(
  context: SolverContext,
  direction: SearchDirection,
  macros: readonly MacroMove[],
  index: number,
): MacroMove[] | null {
  const first = macros[index];
  const end = macros.findIndex(({ from }, later) => later > index && from === first.to);
  if (end < 0) return null;
  const second = macros[end];
  const between = macros.slice(index + 1, end);
  const whole = { ...second, from: first.from };
  const options = [[...between, whole]];
  if (second.to > 0 && between.length > 0) options.push([{ ...whole, player: first.player }, ...between]);
  // A level that starts with every box home needs a push all the same.
  if (whole.from === whole.to && macros.length > 2) options.unshift(between);
  for (const option of options) {
    const made = rehearse(context, direction, option, second.player);
    if (made) return [...macros.slice(0, index), ...made, ...macros.slice(end + 1)];
  }
  return null;
}

/** The macro moves as they turn out, if they can be made and leave the player able to walk to `player`. */
function rehearse(
  context: SolverContext,
  direction: SearchDirection,
  macros: readonly MacroMove[],
  player: number,
): MacroMove[] | null {
  const { board } = context;
  const squaresBefore = board.squares.slice();
  const playerBefore = board.player;
  const made: MacroMove[] = [];
  for (const macro of macros) {
    if (makeMacroMove(context, direction, macro) === STAY) break;
    made.push({ ...macro, player: board.player });
  }
  const works = made.length === macros.length && board.reach.marks[player] === 1;
  board.load(squaresBefore);
  board.putPlayer(playerBefore);
  return works ? made : null;
}

/** The macro moves as LURD. Throws unless they solve the level. */
export function spell(context: SolverContext, start: PositionView, macros: readonly MacroMove[]): string {
  const { forward } = context;
  const speller = new Speller(start);
  forward.positions.load(0);
  for (const macro of macros) spellMove(context, forward.direction, macro, speller);
  if (!speller.position.isSolved) throw new Error('The solver found moves that do not solve the level');
  return speller.lurd;
}

/** Makes a macro move both on the board and in the speller. */
export function spellMove(
  tools: MoveTools,
  forward: SearchDirection,
  macro: MacroMove,
  speller: Speller,
): void {
  const { board, generator, effort } = tools;
  const { previous, stances } = generator.moves;
  const pushes: number[] = [];
  for (let move = makeMacroMove(tools, forward, macro); move !== STAY; move = previous[move])
    pushes.push(stances[move]);
  for (const stance of pushes.reverse()) {
    const walked = speller.push(board.playerOf(stance), (stance & 3) ^ 2);
    effort.spend(Math.min(walked ** 2, board.level.size) * 8);
  }
}
