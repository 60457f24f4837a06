import { surveyTerrain, type Terrain } from '../../sokoban/deadlocks/dead-squares';
import { markedSquares } from '../../sokoban/grid';
import type { Level } from '../../sokoban/level';
import { type BoxMode, boxDistances, stancesAt, UNREACHED } from '../../sokoban/paths/box-distances';
import type { Sides } from '../../sokoban/paths/sides';

/** One way to go about a level: pushing from its start to its goals, or pulling from its goals to its start. */
export interface Course {
  readonly pulls: boolean;
  /** In its level, `boxes` are where this course takes the boxes from, and `goals` where it takes them to. */
  readonly terrain: Terrain;
}

export const FAR = 0xffff;

export function forwardCourse(level: Level): Course {
  return { pulls: false, terrain: surveyTerrain(level) };
}

export function backwardCourse(level: Level, sides: Sides): Course {
  const distances = squareDistances(sides, markedSquares(level.boxes), 'push');
  return {
    pulls: true,
    terrain: {
      level: { ...level, boxes: level.goals, goals: level.boxes },
      goalDistances: Int32Array.from(distances),
      deadSquares: level.floor.map((floor, square) => (distances[square] === FAR ? floor : 0)),
    },
  };
}

export function modeOf(pulls: boolean): BoxMode {
  return pulls ? 'pull' : 'push';
}

/** By square: the fewest pushes, or pulls, that bring a lone box there from one of `starts`, or `FAR`. */
export function squareDistances(sides: Sides, starts: readonly number[], mode: BoxMode): Uint16Array {
  const byStance = boxDistances(sides, starts.flatMap(stancesAt), mode);
  const distances = new Uint16Array(byStance.length >> 2).fill(FAR);
  for (let stance = 0; stance < byStance.length; stance++) {
    const distance = Math.min(byStance[stance] ?? 0, FAR - 1);
    if (distance !== UNREACHED && distance < (distances[stance >> 2] ?? 0)) distances[stance >> 2] = distance;
  }
  return distances;
}
