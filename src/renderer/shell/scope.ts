import { effect } from '@preact/signals';

/** A lifetime. Whatever is started through it ends when it closes, so that nothing has to remember to. */
export class Scope {
  readonly #controller = new AbortController();
  readonly #cleanUps = new Set<() => void>();
  /** Aborted by `close`. Everything that outlives a call listens to it. */
  readonly signal = this.#controller.signal;

  constructor(parent?: Scope) {
    if (parent) this.onClose(parent.onClose(() => this.close()));
  }

  get isClosed(): boolean {
    return this.signal.aborted;
  }

  /** Returns what takes the request back. */
  onClose(cleanUp: () => void): () => void {
    if (this.isClosed) cleanUp();
    else this.#cleanUps.add(cleanUp);
    return () => void this.#cleanUps.delete(cleanUp);
  }

  /** Runs now, and whenever a signal that it reads has changed. */
  watch(run: Parameters<typeof effect>[0]): void {
    if (!this.isClosed) this.onClose(effect(run));
  }

  /** Returns what cancels it. */
  after(milliseconds: number, run: () => void): () => void {
    const timer = setTimeout(() => {
      forget();
      run();
    }, milliseconds);
    const forget = this.onClose(() => clearTimeout(timer));
    return () => {
      forget();
      clearTimeout(timer);
    };
  }

  close(): void {
    if (this.isClosed) return;
    this.#controller.abort();
    for (const cleanUp of this.#cleanUps) cleanUp();
    this.#cleanUps.clear();
  }
}

/** Work of which only the newest is wanted. */
export class Latest {
  readonly #parent: Scope;
  #current: Scope | undefined;

  constructor(parent: Scope) {
    this.#parent = parent;
  }

  /** Closes the scope of the last piece of work, and gives that of the next. */
  begin(): Scope {
    this.cancel();
    this.#current = new Scope(this.#parent);
    return this.#current;
  }

  cancel(): void {
    this.#current?.close();
  }
}
