import { markedSquares } from '../../../sokoban/grid';
import { Sides } from '../../../sokoban/paths/sides';
import { type Course, FAR, modeOf, squareDistances } from '../../board/course';
import type { Workshop } from '../context';
import { isFinal, type Plan } from './plan';

export interface DoomedZone {
  /** By square: 1 if a box there would be cut off from the rest of the plan by the coming steps. */
  readonly marks: Uint8Array;
  /** By square: the pushes that take a box there from the zone. */
  readonly distances: Uint16Array;
}

/** For each stage of a plan, the squares that boxes had better leave. It looks ahead to when they next change. */
export function findDoomedZones(workshop: Workshop, course: Course, plan: Plan): DoomedZone[] {
  const { level } = workshop;
  const sides = new Sides(level);
  const open = level.floor.slice();
  const cutOff = findCutOffSquares(workshop, course, plan);
  const changes = cutOff.map((marks, index) => index < cutOff.length - 1 && differ(marks, cutOff[index - 1]));
  return plan.steps.map((step, index) => {
    const marks = cutOff[Math.max(changes.indexOf(true, index + 1), index)] as Uint8Array;
    const distances = squareDistances(
      sides.survey(open, step.player),
      markedSquares(marks),
      modeOf(course.pulls),
    );
    if (isFinal(step)) open[step.square] = 0;
    return { marks, distances };
  });
}

/** After each step, with the boxes that stay as walls: the squares from which no later step can be made. */
function findCutOffSquares(
  { level, effort }: Workshop,
  course: Course,
  { steps, leftOver }: Plan,
): Uint8Array[] {
  const { deadSquares } = course.terrain;
  const sides = new Sides(level);
  const open = level.floor.slice();
  return steps.map((step, index) => {
    if (isFinal(step)) open[step.square] = 0;
    const later = steps.slice(index + 1).map(({ square }) => square);
    effort.spend(level.size * 24);
    if (later.length === 0) return new Uint8Array(level.size);
    const { player } = steps[Math.max(index, leftOver)] ?? step;
    const wayOn = squareDistances(sides.survey(open, player), later, modeOf(!course.pulls));
    const marks = open.map((isOpen, square) =>
      Number(isOpen && !deadSquares[square] && wayOn[square] === FAR),
    );
    for (const square of later) marks[square] = 0;
    return marks;
  });
}

function differ(marks: Uint8Array, others: Uint8Array | undefined): boolean {
  return marks.some((mark, square) => mark !== (others?.[square] ?? 0));
}
