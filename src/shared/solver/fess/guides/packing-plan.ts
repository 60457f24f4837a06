import { isFinal, type Plan } from './plan';

/**
 * How many steps of a plan are done, for every move of one box. Stage `k` is reached when the squares that the
 * first `k` steps leave occupied all have a box; a box on a goal out of turn counts for nothing.
 */
export class PlanProgress {
  /** By square: the progress if the lifted box goes there, where that is more than `#base`. */
  readonly #gains: Int32Array;
  readonly #touched: number[] = [];
  readonly #plan: Plan;
  #base = 0;

  constructor(plan: Plan, size: number) {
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
    while (touched.length > 0) gains[touched.pop() ?? 0] = 0;

    // Left-over boxes that never move come before all else. The others each cost a step while they are missing.
    let fixed = 0;
    let missing = 0;
    let lastMissing = 0;
    let loose = 0;
    for (let index = 0; index < leftOver; index++) {
      const step = steps[index];
      if (!step) break;
      if (!isFinal(step)) loose += 1 - (boxes[step.square] ?? 0);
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
      const step = steps[stage];
      if (!step) break;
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
      if (!step || boxes[step.square]) continue;
      if (baseStage < 0 ? isFinal(step) : step.until >= baseStage) this.#gain(step.square, this.#base + 1);
    }
    for (const square of touched) if ((gains[square] ?? 0) < this.#base) gains[square] = 0;
  }

  #gain(square: number, progress: number): void {
    if (progress <= (this.#gains[square] ?? 0)) return;
    this.#gains[square] = progress;
    this.#touched.push(square);
  }
}
