import type { Level } from '../level';

/** With fewer boxes, or no empty square, a player would not see a diagonal; other checks name those. */
const FEWEST_BOXES = 3;

/**
 * Finds a closed diagonal: a slanting row of empty squares (`o`), flanked on both sides by boxes or walls, and
 * capped at each end by a box, a wall, or two flanks that are both walls.
 *
 *     # $
 *     $ o $
 *       $ o #
 *         #
 *
 * The only possible pushes put a flank into the row, where it caps a shorter closed diagonal. So if the row has
 * no goal and one of the boxes is off its goal, then one always will be.
 */
export function findClosedDiagonal(level: Level, boxes: Uint8Array, player: number): number[] | null {
  for (let top = 0; top < level.size - level.stride; top++) {
    if (!isSolid(level, boxes, top + level.stride)) continue;
    const found = closedBelow(level, boxes, player, top, 1) ?? closedBelow(level, boxes, player, top, -1);
    if (found) return found;
  }
  return null;
}

/** Follows the diagonal whose upper cap is `top`, downwards and by `across` to the side. */
function closedBelow(
  level: Level,
  boxes: Uint8Array,
  player: number,
  top: number,
  across: number,
): number[] | null {
  const { floor, goals, stride } = level;
  const isWalledAbove = !floor[top + across] && !floor[top + stride];
  if (!isWalledAbove && !isSolid(level, boxes, top)) return null;
  let hasStray = !isWalledAbove && isStray(level, boxes, top);
  for (let square = top; ; ) {
    const beside = square + across;
    const below = square + stride;
    if (!isSolid(level, boxes, beside) || !isSolid(level, boxes, below)) return null;
    hasStray ||= isStray(level, boxes, beside) || isStray(level, boxes, below);
    const isWalledBelow = square !== top && !floor[beside] && !floor[below];
    square = below + across;
    if (isWalledBelow || isSolid(level, boxes, square)) {
      if (!hasStray && (isWalledBelow || !isStray(level, boxes, square))) return null;
      const squares = [...(isWalledAbove ? [] : [top]), ...(isWalledBelow ? [] : [square])];
      for (let row = top; row < square; row += stride + across) squares.push(row + across, row + stride);
      const found = squares.filter((member) => boxes[member]);
      return square !== top + stride + across && found.length >= FEWEST_BOXES ? found : null;
    }
    if (goals[square] || square === player) return null;
  }
}

function isSolid(level: Level, boxes: Uint8Array, square: number): boolean {
  return !level.floor[square] || boxes[square] === 1;
}

function isStray(level: Level, boxes: Uint8Array, square: number): boolean {
  return boxes[square] === 1 && !level.goals[square];
}
