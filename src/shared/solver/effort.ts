import type { Meter } from './budget';

const WORK_BETWEEN_CHECKS = 20_000;

/**
 * Counts work, in units of about one visit to a square. Searches take turns by work and not by the clock, so a
 * level gets the same solution on any machine.
 */
export class Effort {
  readonly meter: Meter;
  work = 0;
  #nextCheck = 0;

  constructor(meter: Meter) {
    this.meter = meter;
  }

  /** Throws `OverBudget` when the time is up. */
  spend(work: number): void {
    this.work += work;
    if (this.work < this.#nextCheck) return;
    this.#nextCheck = this.work + WORK_BETWEEN_CHECKS;
    this.meter.checkTime();
  }
}
