export interface Budget {
  seconds: number;
  /** 512 by default. */
  megabytes?: number;
  /** In milliseconds; `Date.now` by default. No search reads the time in any other way. */
  clock?(): number;
  /** Called a few times a second. */
  onProgress?(progress: { seconds: number; positions: number }): void;
}

export type Shortage = 'time' | 'memory';

const DEFAULT_MEGABYTES = 512;
const PROGRESS_INTERVAL_MS = 200;

/** Thrown by a `Meter`, so that a search of any depth ends at once. */
export class OverBudget extends Error {
  readonly reason: Shortage;

  constructor(reason: Shortage) {
    super(`out of ${reason}`);
    this.reason = reason;
  }
}

/** Holds a search to its budget. The clock starts when the meter is made. */
export class Meter {
  /** The search counts them here, for the progress reports. */
  positions = 0;
  readonly #budget: Budget;
  readonly #clock: () => number;
  readonly #started: number;
  #nextReport = PROGRESS_INTERVAL_MS;
  #bytesLeft: number;

  constructor(budget: Budget) {
    this.#budget = budget;
    this.#clock = budget.clock ?? Date.now;
    this.#started = this.#clock();
    this.#bytesLeft = (budget.megabytes ?? DEFAULT_MEGABYTES) * 2 ** 20;
  }

  get bytesLeft(): number {
    return this.#bytesLeft;
  }

  /** In milliseconds. */
  get elapsed(): number {
    return this.#clock() - this.#started;
  }

  /** Reports progress when that is due, and throws `OverBudget` when the time is up. It takes about 40 ns. */
  checkTime(): void {
    const { elapsed } = this;
    if (elapsed >= this.#budget.seconds * 1000) throw new OverBudget('time');
    if (elapsed < this.#nextReport) return;
    this.#nextReport = elapsed + PROGRESS_INTERVAL_MS;
    this.#budget.onProgress?.({ seconds: elapsed / 1000, positions: this.positions });
  }

  /** To be called before an allocation. Throws `OverBudget` if it would not fit. */
  claim(bytes: number): void {
    if (bytes > this.#bytesLeft) throw new OverBudget('memory');
    this.#bytesLeft -= bytes;
  }

  release(bytes: number): void {
    this.#bytesLeft += bytes;
  }
}
