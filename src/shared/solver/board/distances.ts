import { SquareSet } from '../../sokoban/deadlocks/square-set';
import type { Level } from '../../sokoban/level';
import { Sides } from '../../sokoban/paths/sides';
import type { Effort } from '../effort';
import { FAR, squareDistances } from './course';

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
      steps[next] = (steps[square] ?? 0) + 1;
      found.add(next);
    }
  }
  return steps;
}
