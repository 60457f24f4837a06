import { squareAt } from './grid';
import type { PositionView } from './position';

/** The rows of a position, ornaments included, without trailing spaces. */
export function boardOf({ level, boxes, player }: PositionView): string[] {
  const ornaments = new Map(level.ornaments.map((ornament) => [ornament.square, ornament]));
  const symbolAt = (square: number): string => {
    if (level.walls[square]) return '#';
    const ornament = ornaments.get(square);
    const isGoal = level.goals[square] || ornament?.goal;
    if (square === player) return isGoal ? '+' : '@';
    if (boxes[square] || ornament?.box) return isGoal ? '*' : '$';
    return isGoal ? '.' : ' ';
  };
  return Array.from({ length: level.height }, (_, y) =>
    Array.from({ length: level.width }, (_, x) => symbolAt(squareAt(level, x, y)))
      .join('')
      .trimEnd(),
  );
}
