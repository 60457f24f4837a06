import type { Terrain } from '../../sokoban/deadlocks/dead-squares';
import { markedSquares, neighbourOffsets } from '../../sokoban/grid';
import type { Level } from '../../sokoban/level';
import type { PositionView } from '../../sokoban/position';

/** A part of the floor. While the boxes keep to its near squares, the player can get to the same pushes as on the whole. */
export interface District {
  readonly squares: readonly number[];
  /** By square. */
  readonly isNear: Uint8Array;
}

/** A district that has more of the floor than this is not worth the risk of having to search again. */
const MOST_OF_FLOOR = 0.5;

/**
 * The live squares within `radius` steps of a box or a goal, those beside them, and enough paths to join these, the
 * player and `lastSquare` as the rest of the floor does.
 */
export function districtOf(
  terrain: Terrain,
  start: PositionView,
  lastSquare: number,
  radius: number,
): District {
  const { level } = terrain;
  const whole = { squares: markedSquares(level.floor), isNear: level.floor };
  if (radius >= whole.squares.length) return whole;
  const centres = whole.squares.filter((square) => start.boxes[square] || level.goals[square]);
  const isNear = spread(terrain, centres, radius);
  const offsets = neighbourOffsets(level);
  const stops = whole.squares.filter(
    (square) =>
      !isNear[square] &&
      (square === start.player || square === lastSquare || offsets.some((offset) => isNear[square + offset])),
  );
  const squares = markedSquares(join(level, isNear, stops));
  return squares.length > whole.squares.length * MOST_OF_FLOOR ? whole : { squares, isNear };
}

function spread({ level, deadSquares }: Terrain, centres: readonly number[], radius: number): Uint8Array {
  const offsets = neighbourOffsets(level);
  const marks = new Uint8Array(level.size);
  for (const square of centres) marks[square] = 1;
  for (let steps = 0, rim = centres; steps < radius && rim.length > 0; steps++) {
    const further: number[] = [];
    for (const square of rim) {
      for (const offset of offsets) {
        const next = square + offset;
        if (!level.floor[next] || deadSquares[next] || marks[next]) continue;
        marks[next] = 1;
        further.push(next);
      }
    }
    rim = further;
  }
  return marks;
}

/** Marks the near squares and, in each region of the others, a shortest path from every stop to the first. */
function join(level: Level, isNear: Uint8Array, stops: readonly number[]): Uint8Array {
  const offsets = neighbourOffsets(level);
  const kept = isNear.slice();
  const previous = new Int32Array(level.size);
  for (const stop of stops) {
    const pending = previous[stop] ? [] : [stop];
    previous[stop] ||= stop;
    for (const square of pending) {
      for (const offset of offsets) {
        const next = square + offset;
        if (!level.floor[next] || isNear[next] || previous[next]) continue;
        previous[next] = square;
        pending.push(next);
      }
    }
    for (let square = stop; !kept[square]; square = previous[square]) kept[square] = 1;
  }
  return kept;
}
