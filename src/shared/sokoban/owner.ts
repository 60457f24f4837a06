import type { Board } from './board';
import { type Step, stepsOf, vectorOf } from './direction';
import { type Level, parseLevel } from './level';
import { ORIENTATIONS, orientMoves } from './orientation';
import { Position } from './position';

/** Whether every move can be made from the start, and whether the last of them solves the level. */
export function fitOf(level: Level, steps: readonly Step[]): 'solves' | 'fits' | null {
  const position = new Position(level);
  if (!steps.every((step) => !position.isSolved && position.tryMove(...vectorOf(step)))) return null;
  return position.isSolved ? 'solves' : 'fits';
}

/** Where the player goes does not depend on the boxes, so nearly every board is ruled out without being parsed. */
function missesWalls(board: Board, [x, y]: [number, number], steps: readonly Step[]): boolean {
  return steps.every((step) => {
    const [dx, dy] = vectorOf(step);
    x += dx;
    y += dy;
    return y >= 0 && y < board.length && board[y][x] !== '#';
  });
}

/**
 * The index of the level that some moves belong to: the first that they solve as written, or else turned, or else
 * the only one in which they can all be made. It yields before each level, so that it can be done bit by bit.
 */
export function* findOwner(
  levels: readonly { board: Board }[],
  letters: string,
): Generator<void, number | null> {
  const readings = ORIENTATIONS.map((orientation) => stepsOf(orientMoves(orientation, letters)));
  const fitting: number[] = [];
  let turned: number | null = null;
  for (const [index, { board }] of levels.entries()) {
    yield;
    const y = board.findIndex((row) => row.includes('@') || row.includes('+'));
    if (y === -1) continue;
    const x = board[y].search(/[@+]/);
    for (const steps of readings) {
      if (!missesWalls(board, [x, y], steps)) continue;
      const level = parseLevel(board);
      const fit = level.ok && fitOf(level.value, steps);
      const isAsWritten = steps === readings[0];
      if (fit === 'solves' && isAsWritten) return index;
      if (fit === 'solves') turned ??= index;
      else if (fit && isAsWritten) fitting.push(index);
    }
  }
  return turned ?? (fitting.length === 1 ? fitting[0] : null);
}
