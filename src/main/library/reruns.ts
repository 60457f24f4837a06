/** Work that is never done twice at once. Asked for while it runs, it runs once more afterwards. */
export class Reruns {
  readonly #work: (signal: AbortSignal) => Promise<void>;
  #controller = new AbortController();
  #running: Promise<void> | null = null;
  #isWanted = false;

  constructor(work: (signal: AbortSignal) => Promise<void>) {
    this.#work = work;
  }

  /** Resolves when no run is left. */
  run(): Promise<void> {
    this.#isWanted = true;
    this.#running ??= this.#loop();
    return this.#running;
  }

  /** Does not wait for the run in progress to finish. */
  restart(): Promise<void> {
    this.#controller.abort();
    return this.run();
  }

  cancel(): void {
    this.#isWanted = false;
    this.#controller.abort();
  }

  async #loop(): Promise<void> {
    try {
      do {
        this.#isWanted = false;
        this.#controller = new AbortController();
        await this.#work(this.#controller.signal);
      } while (this.#isWanted);
    } finally {
      this.#running = null;
    }
  }
}
