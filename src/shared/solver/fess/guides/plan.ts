import type { Shift } from '../../board/shift';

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
export class Plan {
  readonly steps: Step[] = [];
  /** The first steps are the boxes that the backward search could not get rid of. They come in any order. */
  readonly leftOver: number;

  /** `shifts` lead from the `leftOver` boxes to the solved position. With `skipsParking`, only the goals' order is kept. */
  constructor(leftOver: readonly number[], player: number, shifts: readonly Shift[], skipsParking: boolean) {
    let steps: Step[] = leftOver.map((square) => ({ square, source: -1, until: NEVER, player }));
    for (const { from, to, player } of shifts) {
      let source = steps.findLastIndex(({ square }) => square === from);
      // Two moves of one box are one step.
      if (source === steps.length - 1 && source >= leftOver.length) source = steps.pop()?.source ?? -1;
      const taken = steps[source];
      if (taken) taken.until = steps.length;
      steps.push({ square: to, source, until: NEVER, player });
    }
    const stays = steps.slice(0, leftOver.length).filter(isFinal).length;
    if (skipsParking) steps = steps.filter(isFinal).map((step) => ({ ...step, source: -1 }));
    this.steps = steps;
    this.leftOver = skipsParking ? stays : leftOver.length;
  }
}

export function isFinal({ until }: Step): boolean {
  return until === NEVER;
}
