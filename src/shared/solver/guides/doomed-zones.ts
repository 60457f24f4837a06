import { markedSquares } from '../../sokoban/grid';
import { Sides } from '../../sokoban/paths/sides';
import { type Course, FAR, modeOf, squareDistances } from '../board/course';
import type { Workshop } from '../search/workshop';
import { isFinal, type Plan } from './plan';

export interface DoomedZone {
  /** By square: 1 if a box there would be cut off from the rest of the plan by the coming steps. */
  readonly marks: Uint8Array;
  /** By square: the pushes that take a box there from the zone. */
  readonly distances: Uint16Array;
}

/** For each stage of a plan, the squares that boxes had better leave. It looks ahead to when they next change. */
export function findDoomedZones(
  { level, effort }: Workshop,
  course: Course,
  { steps, leftOver }: Plan,
): DoomedZone[] {
  const { deadSquares } = course.terrain;
  const sides = new Sides(level);
  const open = level.floor.slice();
  const zones = steps.map((step, index) => {
    if (isFinal(step)) open[step.square] = 0;
    const later = steps.slice(index + 1).map(({ square }) => square);
    effort.spend(level.size * 24);
    if (later.length === 0) return new Uint8Array(level.size);
    const wayOn = squareDistances(
      sides.survey(open, index < leftOver ? (steps[leftOver]?.player ?? step.player) : step.player),
      later,
      modeOf(!course.pulls),
    );
    const zone = open.map((isOpen, square) =>
      Number(isOpen && !deadSquares[square] && wayOn[square] === FAR),
    );
    for (const square of later) zone[square] = 0;
    return zone;
  });
  const isSame = (a: Uint8Array, b: Uint8Array | undefined): boolean =>
    a.every((mark, square) => mark === (b?.[square] ?? 0));
  const changes = zones.map((zone, index) => index < zones.length - 1 && !isSame(zone, zones[index - 1]));
  open.set(level.floor);
  return steps.map((step, index) => {
    const marks = zones[Math.max(changes.indexOf(true, index + 1), index)] ?? open;
    const distances = squareDistances(
      sides.survey(open, step.player),
      markedSquares(marks),
      modeOf(course.pulls),
    );
    if (isFinal(step)) open[step.square] = 0;
    return { marks, distances };
  });
}
