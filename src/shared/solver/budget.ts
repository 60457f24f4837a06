export interface Budget {
  seconds: number;
  /** For the search's own tables. */
  megabytes?: number;
  /** In milliseconds; `Date.now` by default. No search reads the time in any other way. */
  clock?(): number;
  /** How long after its time a search is broken off. Till then it can end its turn, and so go on later. */
  graceSeconds?: number;
  /** Called a few times a second. */
  onProgress?(progress: { seconds: number; positions: number }): void;
}

export type Shortage = 'time' | 'memory';

/** What a thread that searches may take in all, unless it is told otherwise. */
export const THREAD_MEGABYTES = 512;
/** Node or Electron itself, a thread's heap, and garbage that is not yet collected. */
const UNCOUNTED_MEGABYTES = 176;

/** What a search's tables may have, if the process is to stay within so much for each thread. */
export function tablesWithin(megabytes: number): number {
  return megabytes - UNCOUNTED_MEGABYTES;
}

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
  /** As of the last `checkTime`. */
  isTimeUp = false;
  #budget: Budget;
  #clock: () => number;
  #started: number;
  #nextReport = PROGRESS_INTERVAL_MS;
  #bytesLeft: number;

  constructor(budget: Budget) {
    this.#budget = budget;
    this.#clock = budget.clock ?? Date.now;
    this.#started = this.#clock();
    this.#bytesLeft = (budget.megabytes ?? tablesWithin(THREAD_MEGABYTES)) * 2 ** 20;
  }

  get bytesLeft(): number {
    return this.#bytesLeft;
  }

  /** In milliseconds. */
  get elapsed(): number {
    return this.#clock() - this.#started;
  }

  /** Starts the clock again, for the time of another budget. The memory stays as it is. */
  renew(budget: Budget): void {
    this.#budget = budget;
    this.#clock = budget.clock ?? Date.now;
    this.#started = this.#clock();
    this.#nextReport = PROGRESS_INTERVAL_MS;
    this.isTimeUp = false;
  }

  /** Reports progress when that is due, and throws `OverBudget` when the time is up. It takes about 40 ns. */
  checkTime(): void {
    const { elapsed } = this;
    const { seconds, graceSeconds = 0 } = this.#budget;
    if (elapsed >= (seconds + graceSeconds) * 1000) throw new OverBudget('time');
    this.isTimeUp = elapsed >= seconds * 1000;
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

/** An array that was outgrown or dropped lingers until it is collected, so each is charged at more than its size. */
const OVERHEAD = 1.5;

/** The memory that one owner has claimed, so that it can be given back at once. */
export class Memory {
  bytes = 0;
  readonly #meter: Meter;

  constructor(meter: Meter) {
    this.#meter = meter;
  }

  claim(bytes: number): void {
    this.#meter.claim(bytes * OVERHEAD);
    this.bytes += bytes * OVERHEAD;
  }

  /** `array`, or a longer copy of it, with at least `length` elements. */
  fit<T extends Int32Array | Float64Array>(array: T, length: number): T {
    if (length <= array.length) return array;
    const newLength = Math.max(length, Math.ceil(array.length * 1.5), 256);
    this.claim((newLength - array.length) * array.BYTES_PER_ELEMENT);
    const longer = array instanceof Int32Array ? new Int32Array(newLength) : new Float64Array(newLength);
    longer.set(array);
    return longer as T;
  }

  release(): void {
    this.#meter.release(this.bytes);
    this.bytes = 0;
  }
}

/** A longer copy: twice as long or, near the end of the memory, as long as still fits. */
export function grow(array: Int32Array, atLeast: number, meter: Meter): Int32Array {
  const fitting = Math.min(array.length * 2, Math.floor(meter.bytesLeft / 4));
  const length = Math.max(atLeast, fitting, Math.ceil(array.length * 1.1));
  meter.claim(length * 4);
  const longer = new Int32Array(length);
  longer.set(array);
  meter.release(array.byteLength);
  return longer;
}
