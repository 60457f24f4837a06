import { MAX_BOARD_SIDE } from '../limits';
import { fail, ok, type Result } from '../result';
import { count, quote } from '../words';
import { type Board, widthOf } from './board';
import { floodFill, type Grid, makeGrid, squareAt } from './grid';

/** A box or a goal that the player can never reach: drawn, but no part of the puzzle. */
export interface Ornament {
  readonly square: number;
  readonly box: boolean;
  readonly goal: boolean;
}

/** A board that can be played. The arrays are indexed by square, and hold 0 or 1. */
export interface Level extends Grid {
  readonly walls: Uint8Array;
  /** The squares that the player could reach on an empty board. */
  readonly floor: Uint8Array;
  readonly goals: Uint8Array;
  readonly boxes: Uint8Array;
  readonly player: number;
  readonly boxCount: number;
  readonly ornaments: readonly Ornament[];
}

export function parseLevel(board: Board): Result<Level> {
  const grid = makeGrid(widthOf(board), board.length);
  const problem = findTextProblem(board, grid);
  if (problem) return fail(problem);

  const walls = new Uint8Array(grid.size);
  const open = new Uint8Array(grid.size);
  const players: number[] = [];
  const pieces: Ornament[] = [];
  for (const [y, row] of board.entries()) {
    for (let x = 0; x < grid.width; x++) {
      const square = squareAt(grid, x, y);
      const symbol = row[x] ?? ' ';
      (symbol === '#' ? walls : open)[square] = 1;
      if (symbol === '@' || symbol === '+') players.push(square);
      const box = symbol === '$' || symbol === '*';
      const goal = symbol === '.' || symbol === '*' || symbol === '+';
      if (box || goal) pieces.push({ square, box, goal });
    }
  }
  const [player] = players;
  if (player === undefined) return fail('it has no player');
  if (players.length > 1) return fail(`it has ${players.length} players`);

  const floor = floodFill(grid, open, player);
  const goals = new Uint8Array(grid.size);
  const boxes = new Uint8Array(grid.size);
  let boxCount = 0;
  let goalCount = 0;
  for (const { square, box, goal } of pieces) {
    if (!floor[square]) continue;
    boxes[square] = Number(box);
    goals[square] = Number(goal);
    boxCount += Number(box);
    goalCount += Number(goal);
  }
  if (boxCount !== goalCount) {
    return fail(
      `it has ${count(boxCount, 'box', 'boxes')} but ${count(goalCount, 'goal')} within the player's reach`,
    );
  }
  if (boxCount === 0) return fail("it has no box within the player's reach");
  const ornaments = pieces.filter(({ square }) => !floor[square]);
  return ok({ ...grid, walls, floor, goals, boxes, player, boxCount, ornaments });
}

function findTextProblem(board: Board, { width, height }: Grid): string | null {
  if (width === 0) return 'it has no rows';
  if (width > MAX_BOARD_SIDE || height > MAX_BOARD_SIDE) {
    return `it is too large: ${width} x ${height} squares, and the limit is ${MAX_BOARD_SIDE} x ${MAX_BOARD_SIDE}`;
  }
  for (const [y, row] of board.entries()) {
    const stray = /[^#@+$*. ]/u.exec(row);
    if (stray)
      return `row ${y + 1} has ${quote(stray[0])} in column ${stray.index + 1}, which is not a square`;
  }
  return null;
}
