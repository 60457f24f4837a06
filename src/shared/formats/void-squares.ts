import { MAX_BOARD_SIDE } from '../limits';
import { type Board, widthOf } from '../sokoban/board';
import { floodFill, makeGrid, neighbourOffsets, squareAt } from '../sokoban/grid';

/**
 * Sokoban Pro writes `=` for a square that cannot be entered. It becomes a wall where the player could
 * step on it, and plain outside elsewhere.
 */
export function replaceVoid(board: Board): Board {
  if (!board.some((row) => row.includes('='))) return board;
  const grid = makeGrid(widthOf(board), board.length);
  if (grid.width > MAX_BOARD_SIDE || grid.height > MAX_BOARD_SIDE) return board;
  const open = new Uint8Array(grid.size);
  let player = 0;
  for (const [y, row] of board.entries()) {
    for (let x = 0; x < grid.width; x++) {
      const symbol = row[x];
      if (symbol !== '#' && symbol !== '=') open[squareAt(grid, x, y)] = 1;
      if (symbol === '@' || symbol === '+') player = squareAt(grid, x, y);
    }
  }
  const inside = floodFill(grid, open, player);
  const touchesInside = (square: number): boolean =>
    neighbourOffsets(grid).some((offset) => inside[square + offset]);
  return board.map((row, y) =>
    row.replace(/=/g, (_, x: number) => (touchesInside(squareAt(grid, x, y)) ? '#' : ' ')),
  );
}
