import { markedSquares } from '../../../sokoban/grid';
import { Sides } from '../../../sokoban/paths/sides';
import { FAR, modeOf, type SearchDirection, squareDistances } from '../../board/distances';
import type { MacroMove } from '../../board/macro-moves';
import type { SolverContext } from '../context';

const NEVER = 2 ** 30;

/** A step of a plan: a box comes to `square`, and stays until that step takes it away. */
export interface Step {
  readonly square: number;
  /** The step that had put it where it comes from, or -1 for a box from anywhere. */
  readonly source: number;
  until: number;
  /** A square that the player can walk to afterwards. */
  readonly player: number;
}

/** An order in which to fill the goals, which may park boxes on the way. */
export class PackingPlan {
  readonly steps: Step[] = [];
  /** The first steps are the boxes that the backward search could not get rid of. They come in any order. */
  readonly leftOver: number;

  /**
   * `macros` lead from the `leftOver` boxes to the solved position. With `skipsParking`, only the goals' order is
   * kept.
   */
  constructor(
    leftOver: readonly number[],
    player: number,
    macros: readonly MacroMove[],
    skipsParking: boolean,
  ) {
    let steps: Step[] = leftOver.map((square) => ({ square, source: -1, until: NEVER, player }));
    for (const { from, to, player } of macros) {
      let source = steps.findLastIndex(({ square }) => square === from);
      // Two moves of one box are one step.
      if (source === steps.length - 1 && source >= leftOver.length) source = steps.pop()?.source ?? -1;
      if (source >= 0) steps[source].until = steps.length;
      steps.push({ square: to, source, until: NEVER, player });
    }
    const stays = steps.slice(0, leftOver.length).filter(isFinal).length;
    if (skipsParking) steps = steps.filter(isFinal).map((step) => ({ ...step, source: -1 }));
    this.steps = steps;
    this.leftOver = skipsParking ? stays : leftOver.length;
  }
}

function isFinal({ until }: Step): boolean {
  return until === NEVER;
}

/**
 * How many steps of a plan are done, for every move of one box. Stage `k` is reached when the squares that the
 * first `k` steps leave occupied all have a box; a box on a goal out of turn counts for nothing.
 */
export class PlanProgress {
  /** By square: the progress if the lifted box goes there, where that is more than `#base`. */
  readonly #gains: Int32Array;
  readonly #touched: number[] = [];
  readonly #plan: PackingPlan;
  #base = 0;

  constructor(plan: PackingPlan, size: number) {
    this.#plan = plan;
    this.#gains = new Int32Array(size);
  }

  ifMovedTo(square: number): number {
    return this.#gains[square] || this.#base;
  }

  /** `boxes` are the others. */
  lift(boxes: Uint8Array): void {
    const { steps, leftOver } = this.#plan;
    const gains = this.#gains;
    const touched = this.#touched;
    for (const square of touched) gains[square] = 0;
    touched.length = 0;

    // Left-over boxes that never move come before all else. The others each cost a step while they are missing.
    let fixed = 0;
    let missing = 0;
    let lastMissing = 0;
    let loose = 0;
    for (let index = 0; index < leftOver; index++) {
      const step = steps[index];
      if (!isFinal(step)) loose += 1 - boxes[step.square];
      else if (boxes[step.square]) fixed++;
      else {
        missing++;
        lastMissing ^= step.square;
      }
    }
    this.#base = fixed;
    let baseStage = -1;
    for (let stage = leftOver; ; stage++) {
      if (missing === 0) {
        this.#base = stage - loose;
        baseStage = stage;
      } else if (missing === 1) this.#gain(lastMissing, stage - loose);
      if (stage === steps.length) break;
      const step = steps[stage];
      const taken = step.source < 0 ? undefined : steps[step.source];
      if (taken && !boxes[taken.square]) {
        if (step.source < leftOver) loose--;
        else {
          missing--;
          lastMissing ^= taken.square;
        }
      }
      if (!boxes[step.square]) {
        missing++;
        lastMissing ^= step.square;
      }
    }
    for (let index = 0; index < leftOver; index++) {
      const step = steps[index];
      if (boxes[step.square]) continue;
      if (baseStage < 0 ? isFinal(step) : step.until >= baseStage) this.#gain(step.square, this.#base + 1);
    }
    for (const square of touched) if (gains[square] < this.#base) gains[square] = 0;
  }

  #gain(square: number, progress: number): void {
    if (progress <= this.#gains[square]) return;
    this.#gains[square] = progress;
    this.#touched.push(square);
  }
}

export interface OutOfPlanZone {
  /** By square: 1 if a box there would be cut off from the rest of the plan by the coming steps. */
  readonly marks: Uint8Array;
  /** By square: the pushes that take a box there from the zone. */
  readonly distances: Uint16Array;
}

/** For each stage of a plan, the squares that boxes had better leave. It looks ahead to when they next change. */
export function findOutOfPlanZones(
  context: SolverContext,
  direction: SearchDirection,
  plan: PackingPlan,
): OutOfPlanZone[] {
  const { level } = context;
  const sides = new Sides(level);
  const open = level.floor.slice();
  const cutOff = findCutOffSquares(context, direction, plan);
  const changes = cutOff.map(
    (marks, index) => index < cutOff.length - 1 && differ(marks, index > 0 ? cutOff[index - 1] : null),
  );
  return plan.steps.map((step, index) => {
    const marks = cutOff[Math.max(changes.indexOf(true, index + 1), index)];
    const distances = squareDistances(
      sides.survey(open, step.player),
      markedSquares(marks),
      modeOf(direction.pulls),
    );
    if (isFinal(step)) open[step.square] = 0;
    return { marks, distances };
  });
}

/** After each step, with the boxes that stay as walls: the squares from which no later step can be made. */
function findCutOffSquares(
  { level, effort }: SolverContext,
  direction: SearchDirection,
  { steps, leftOver }: PackingPlan,
): Uint8Array[] {
  const { deadSquares } = direction.terrain;
  const sides = new Sides(level);
  const open = level.floor.slice();
  return steps.map((step, index) => {
    if (isFinal(step)) open[step.square] = 0;
    const later = steps.slice(index + 1).map(({ square }) => square);
    effort.spend(level.size * 24);
    if (later.length === 0) return new Uint8Array(level.size);
    const { player } = steps[Math.max(index, leftOver)] ?? step;
    const wayOn = squareDistances(sides.survey(open, player), later, modeOf(!direction.pulls));
    const marks = open.map((isOpen, square) =>
      Number(isOpen && !deadSquares[square] && wayOn[square] === FAR),
    );
    for (const square of later) marks[square] = 0;
    return marks;
  });
}

function differ(marks: Uint8Array, others: Uint8Array | null): boolean {
  return marks.some((mark, square) => mark !== (others ? others[square] : 0));
}
