import type { Point } from '../graphics/drawing';
import { markedSquares, squareAt, xOf, yOf } from './grid';
import type { Level } from './level';
import { ORIENTATIONS, type Orientation, orientRows, type Size, UPRIGHT } from './orientation';

/** A level stripped to what makes it a puzzle, the same however the file lays it out. */
export interface Puzzle {
  /** The squares that the player could reach, with `-` for floor and `#` for all the rest. Its hash is the identity. */
  board: string[];
  /** Where those squares lie in the level, and how they were turned to give `board`. */
  corner: Point;
  size: Size;
  orientation: Orientation;
}

export function puzzleOf(level: Level): Puzzle {
  const { corner, size } = floorBounds(level);
  const upright = Array.from({ length: size.height }, (_, y) => {
    let row = '';
    for (let x = 0; x < size.width; x++)
      row += symbolAt(level, squareAt(level, corner[0] + x, corner[1] + y));
    return row;
  });
  let smallest = { board: upright, orientation: UPRIGHT, text: upright.join('\n') };
  for (const orientation of ORIENTATIONS.slice(1)) {
    const board = orientRows(orientation, size, upright);
    const text = board.join('\n');
    if (text < smallest.text) smallest = { board, orientation, text };
  }
  return { board: smallest.board, corner, size, orientation: smallest.orientation };
}

function floorBounds(level: Level): { corner: Point; size: Size } {
  let [left, top, right, bottom] = [level.width, level.height, 0, 0];
  for (const square of markedSquares(level.floor)) {
    left = Math.min(left, xOf(level, square));
    right = Math.max(right, xOf(level, square));
    top = Math.min(top, yOf(level, square));
    bottom = Math.max(bottom, yOf(level, square));
  }
  return { corner: [left, top], size: { width: right - left + 1, height: bottom - top + 1 } };
}

function symbolAt(level: Level, square: number): string {
  if (!level.floor[square]) return '#';
  if (square === level.player) return level.goals[square] ? '+' : '@';
  if (level.boxes[square]) return level.goals[square] ? '*' : '$';
  return level.goals[square] ? '.' : '-';
}
