import { surveyTerrain, type Terrain } from '../../sokoban/deadlocks/dead-squares';
import { SquareSet } from '../../sokoban/deadlocks/square-set';
import { markedSquares } from '../../sokoban/grid';
import type { Level } from '../../sokoban/level';
import { type BoxMode, boxDistances, Sides, stancesAt, UNREACHED } from '../../sokoban/paths/sides';
import type { Effort } from '../budget';

/** One way to go about a level: pushing from its start to its goals, or pulling from its goals to its start. */
export interface SearchDirection {
  readonly pulls: boolean;
  /** In its level, `boxes` are where the boxes are taken from, and `goals` where they are taken to. */
  readonly terrain: Terrain;
}

export const FAR = 0xffff;

export function forwardDirection(level: Level): SearchDirection {
  return { pulls: false, terrain: surveyTerrain(level) };
}

export function backwardDirection(level: Level, sides: Sides): SearchDirection {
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
    const distance = Math.min(byStance[stance], FAR - 1);
    if (distance !== UNREACHED && distance < distances[stance >> 2]) distances[stance >> 2] = distance;
  }
  return distances;
}

/** Distances on the empty board, each table worked out when it is first asked for. `FAR` is for no way. */
export class Distances {
  readonly sides: Sides;
  readonly #level: Level;
  readonly #effort: Effort;
  readonly #to: (Uint16Array | undefined)[];
  readonly #from: (Uint16Array | undefined)[];
  readonly #steps = new Map<number, Uint16Array>();

  constructor(level: Level, effort: Effort) {
    this.#level = level;
    this.#effort = effort;
    this.sides = new Sides(level).survey(level.floor, level.player);
    this.#to = new Array(level.size).fill(undefined);
    this.#from = new Array(level.size).fill(undefined);
  }

  /** By square: the pushes that take a box from there to `target`. */
  pushesTo(target: number): Uint16Array {
    this.#to[target] ??= this.#charge(squareDistances(this.sides, [target], 'pull'));
    return this.#to[target];
  }

  /** By square: the pushes that take a box there from `source`. */
  pushesFrom(source: number): Uint16Array {
    this.#from[source] ??= this.#charge(squareDistances(this.sides, [source], 'push'));
    return this.#from[source];
  }

  /** By square: the pushes, or pulls, that take a box from there to `target`. */
  movesTo(target: number, pulls: boolean): Uint16Array {
    return pulls ? this.pushesFrom(target) : this.pushesTo(target);
  }

  /** By square: the steps of a walk from there to `target`. */
  stepsTo(target: number): Uint16Array {
    const steps = this.#steps.get(target) ?? this.#charge(walkDistances(this.#level, [target]));
    this.#steps.set(target, steps);
    return steps;
  }

  #charge(table: Uint16Array): Uint16Array {
    this.#effort.meter.claim(table.byteLength);
    this.#effort.spend(table.length * 8);
    return table;
  }
}

/** By square: the steps of a walk from there to the nearest of `targets`. */
export function walkDistances(level: Level, targets: readonly number[]): Uint16Array {
  const steps = new Uint16Array(level.size).fill(FAR);
  const found = new SquareSet(level);
  for (const target of targets) {
    found.add(target);
    steps[target] = 0;
  }
  for (let index = 0; index < found.size; index++) {
    const square = found.at(index);
    for (let side = 0; side < 4; side++) {
      const next = found.neighbourOf(square, side);
      if (!level.floor[next] || found.marks[next]) continue;
      steps[next] = steps[square] + 1;
      found.add(next);
    }
  }
  return steps;
}
