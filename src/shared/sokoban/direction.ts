export const DIRECTIONS = ['l', 'u', 'r', 'd'] as const;
export type Direction = (typeof DIRECTIONS)[number];
/** A move that was made, as a LURD letter: a capital if it pushed a box. */
export type Step = Direction | Uppercase<Direction>;

export type Vector = readonly [dx: number, dy: number];

const LEFT: Vector = [-1, 0];
const UP: Vector = [0, -1];
const RIGHT: Vector = [1, 0];
const DOWN: Vector = [0, 1];
const VECTORS: Record<Step, Vector> = {
  l: LEFT,
  u: UP,
  r: RIGHT,
  d: DOWN,
  L: LEFT,
  U: UP,
  R: RIGHT,
  D: DOWN,
};
const PUSHES: Record<Direction, Step> = { l: 'L', u: 'U', r: 'R', d: 'D' };

export function vectorOf(step: Step): Vector {
  return VECTORS[step];
}

export function directionOf(dx: number, dy: number): Direction {
  if (dx * dy !== 0 || Math.abs(dx + dy) !== 1) throw new RangeError(`(${dx}, ${dy}) is not one square away`);
  if (dx === 0) return dy < 0 ? 'u' : 'd';
  return dx < 0 ? 'l' : 'r';
}

export function pushOf(direction: Direction): Step {
  return PUSHES[direction];
}

export function isPush(step: Step): boolean {
  return step < 'a';
}

/** For text that is known to hold LURD letters only. */
export function stepsOf(lurd: string): Step[] {
  return lurd.split('') as Step[];
}

export function lurdOf(steps: readonly Step[]): string {
  return steps.join('');
}

export function countPushes(lurd: string): number {
  let pushes = 0;
  for (let index = 0; index < lurd.length; index++) if (lurd.charAt(index) < 'a') pushes++;
  return pushes;
}

/** How many moves two lines have in common from the start. */
export function sharedStart(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}
