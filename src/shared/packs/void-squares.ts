import type { Board } from '../sokoban/board';
import { reachOf } from '../sokoban/board';
import { neighbourOffsets, squareAt } from '../sokoban/grid';

/**
 * Sokoban Pro writes `=` for a square that cannot be entered. It becomes a wall where the player could
 * step on it, and plain outside elsewhere.
 */
export function replaceVoid(board: Board): Board {
  if (!board.some((row) => row.includes('='))) return board;
  const reach = reachOf(board, '#=');
  const touchesInside = (x: number, y: number): boolean =>
    reach !== null && neighbourOffsets(reach).some((offset) => reach.inside[squareAt(reach, x, y) + offset]);
  return board.map((row, y) => row.replace(/=/g, (_, x: number) => (touchesInside(x, y) ? '#' : ' ')));
}
