import { makeGrid, squareAt, xOf, yOf } from './grid';
import type { Level } from './level';
import { type Orientation, orientPoint, orientSize } from './orientation';

/** A level as a turned view shows it. The game knows nothing of it. */
export interface OrientedLevel {
  level: Level;
  /** By a square of the game's level: where it is shown. */
  shownAt: Int32Array;
  /** By a square as shown: which it is in the game's level. */
  realAt: Int32Array;
}

export function orientLevel(real: Level, orientation: Orientation): OrientedLevel {
  const { width, height } = orientSize(orientation, real);
  const grid = makeGrid(width, height);
  const shownAt = new Int32Array(real.size);
  const realAt = new Int32Array(grid.size);
  for (let square = 0; square < real.size; square++) {
    const shown = squareAt(grid, ...orientPoint(orientation, real, [xOf(real, square), yOf(real, square)]));
    shownAt[square] = shown;
    realAt[shown] = square;
  }
  const turn = (marks: Uint8Array): Uint8Array =>
    marks.map((_, shown) => marks[realAt[shown] as number] as number);
  const level: Level = {
    ...grid,
    walls: turn(real.walls),
    floor: turn(real.floor),
    goals: turn(real.goals),
    boxes: turn(real.boxes),
    player: shownAt[real.player] as number,
    boxCount: real.boxCount,
    ornaments: real.ornaments.map((ornament) => ({
      ...ornament,
      square: shownAt[ornament.square] as number,
    })),
  };
  return { level, shownAt, realAt };
}
