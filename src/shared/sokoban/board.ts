import { MAX_BOARD_SIDE } from '../base/limits';
import { floodFill, type Grid, makeGrid, markedSquares, squareAt, xOf, yOf } from './grid';

/** An unchecked board: ragged rows of text, meant to be in `#@+$*.` and spaces. */
export type Board = readonly string[];

export function widthOf(board: Board): number {
  return board.reduce((widest, row) => Math.max(widest, row.length), 0);
}

/** Without trailing spaces, shared indentation, or empty rows above and below. */
export function tidyBoard(board: Board): string[] {
  const trimmed = board.map((row) => row.trimEnd());
  const rows = trimmed.slice(trimmed.findIndex(Boolean), trimmed.findLastIndex(Boolean) + 1);
  const indent = rows.reduce(
    (least, row) => (row ? Math.min(least, row.length - row.trimStart().length) : least),
    Number.POSITIVE_INFINITY,
  );
  return indent === 0 ? rows : rows.map((row) => row.slice(indent));
}

interface Reach extends Grid {
  /** 1 where the player could walk with all boxes removed. */
  readonly inside: Uint8Array;
}

/** For boards that may not be playable. Null if there is no player, or the board is too large. */
export function reachOf(board: Board, solid = '#'): Reach | null {
  const grid = makeGrid(widthOf(board), board.length);
  if (grid.width > MAX_BOARD_SIDE || grid.height > MAX_BOARD_SIDE) return null;
  const open = new Uint8Array(grid.size);
  let player: number | null = null;
  for (const [y, row] of board.entries()) {
    for (let x = 0; x < grid.width; x++) {
      const symbol = row[x] ?? ' ';
      if (!solid.includes(symbol)) open[squareAt(grid, x, y)] = 1;
      if (symbol === '@' || symbol === '+') player = squareAt(grid, x, y);
    }
  }
  return player === null ? null : { ...grid, inside: floodFill(grid, open, player) };
}

/** Whether there is a player, with walls, or boxes on goals, at every edge in reach. */
export function isEnclosed(board: Board): boolean {
  const reach = reachOf(board);
  if (!reach) return false;
  return markedSquares(reach.inside).every((square) => {
    const [x, y] = [xOf(reach, square), yOf(reach, square)];
    return (x > 0 && y > 0 && x < reach.width - 1 && y < reach.height - 1) || board[y]?.[x] === '*';
  });
}
