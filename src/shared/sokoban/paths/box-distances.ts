import type { Sides } from './sides';

export type BoxMode = 'push' | 'pull';

export const UNREACHED = -1;

/** The stance after one push or pull. The player stays on the same side; it is legal if `linked` there. */
export function stanceAfter(sides: Sides, stance: number, mode: BoxMode): number {
  const offset = (sides.offsets[stance & 3] ?? 0) * 4;
  return mode === 'pull' ? stance + offset : stance - offset;
}

export function stancesAt(square: number): number[] {
  return [square * 4, square * 4 + 1, square * 4 + 2, square * 4 + 3];
}

/** By stance: the fewest pushes, or pulls, that bring a lone box there from one of `starts`. */
export function boxDistances(sides: Sides, starts: readonly number[], mode: BoxMode): Int32Array {
  const { linked } = sides;
  const distances = new Int32Array(linked.length).fill(UNREACHED);
  const pending = new Int32Array(linked.length);
  let count = 0;
  const arrive = (stance: number, distance: number): void => {
    if (distances[stance] !== UNREACHED) return;
    const around = linked[stance] ?? 0;
    for (let side = 0; side < 4; side++) {
      if (!(around & (1 << side))) continue;
      distances[(stance & ~3) + side] = distance;
      pending[count++] = (stance & ~3) + side;
    }
  };
  for (const start of starts) arrive(start, 0);
  for (let index = 0; index < count; index++) {
    const stance = pending[index] ?? 0;
    arrive(stanceAfter(sides, stance, mode), (distances[stance] ?? 0) + 1);
  }
  return distances;
}
