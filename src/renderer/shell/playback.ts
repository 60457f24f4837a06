import { signal } from '@preact/signals';
import type { Scope } from './scope';

/** Something that unfolds move by move, such as a paste. */
interface Unfolding {
  /** The moves of one click: the next input finishes them rather than cutting them short. */
  isBrief?: boolean;
  /** Milliseconds a move; 0 is all at once. */
  delay(): number;
  /** Makes up to `count` moves, and says whether any are left. */
  advance(count: number): boolean;
  /** Called once, however it ends. */
  end?(): void;
}

/** Runs one unfolding at most, and queues nothing: each move is made only when its time comes. */
export class Playback {
  readonly #scope: Scope;
  readonly #running = signal<Unfolding | null>(null);
  #cancelTick: (() => void) | undefined;

  constructor(scope: Scope) {
    this.#scope = scope;
    scope.onClose(() => this.stop());
  }

  get isUnfolding(): boolean {
    return this.#running.value !== null;
  }

  /** Whether what unfolds is more than the moves of one click. */
  get isPlaying(): boolean {
    return this.isUnfolding && !this.#running.value?.isBrief;
  }

  start(unfolding: Unfolding): void {
    this.stop();
    if (this.#scope.isClosed) return;
    this.#running.value = unfolding;
    this.#tick(unfolding, performance.now());
  }

  stop(): void {
    const unfolding = this.#running.peek();
    this.#cancelTick?.();
    this.#running.value = null;
    unfolding?.end?.();
  }

  finish(): void {
    this.#running.peek()?.advance(Number.POSITIVE_INFINITY);
    this.stop();
  }

  finishBrief(): void {
    if (this.#running.peek()?.isBrief) this.finish();
  }

  /** Timers run late, in a hidden window very late, so each tick makes all the moves that are due. */
  #tick(unfolding: Unfolding, dueAt: number): void {
    const delay = unfolding.delay();
    const due =
      delay === 0
        ? Number.POSITIVE_INFINITY
        : 1 + Math.max(0, Math.floor((performance.now() - dueAt) / delay));
    const nextAt = dueAt + due * delay;
    if (!unfolding.advance(due)) this.stop();
    else
      this.#cancelTick = this.#scope.after(nextAt - performance.now(), () => this.#tick(unfolding, nextAt));
  }
}
