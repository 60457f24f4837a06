import type { Board } from '../sokoban/board';
import { reachOf } from '../sokoban/board';
import { neighbourOffsets, squareAt } from '../sokoban/grid';

const USUAL_SPELLING: Record<string, string> = {
  W: '#',
  p: '@',
  m: '@',
  P: '+',
  M: '+',
  b: '$',
  B: '*',
  o: '.',
};

/** Writes every spelling of floor as a space. */
export function withUsualFloor(row: string): string {
  return row.replace(/[-_\t\u00a0]/g, ' ');
}

/** Writes a row in `#@+$*.` and spaces. Anything that is no square stays, to be reported. */
export function withUsualSquares(row: string): string {
  return withUsualFloor(row).replace(/[WpmPMbBo]/g, (letter) => USUAL_SPELLING[letter] ?? letter);
}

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
