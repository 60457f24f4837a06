/** Past this many within the period, something is wrong that trying again will not mend. */
const MOST_FAILURES = 3;
const PERIOD = 60_000;

/** Tells a failure that keeps coming back from one that happens now and then. */
export class Failures {
  private times: number[] = [];

  /** Counts one more, and says whether that is too many. */
  isOneTooMany(now: number): boolean {
    this.times = [...this.times.filter((time) => now - time < PERIOD).slice(-MOST_FAILURES), now];
    return this.times.length > MOST_FAILURES;
  }

  forget(): void {
    this.times = [];
  }
}
