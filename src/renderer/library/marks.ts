import { batch, signal } from '@preact/signals';
import { ok, type Result } from '../../shared/base/result';
import type { Mark, PackMarks } from '../../shared/progress/ranking';

/** How far the player has come on each level of a pack. */
export class LevelMarks {
  readonly #read: () => Promise<Result<PackMarks>>;
  /** The map can be large, so it changes in place, and each change makes a new wrapper. */
  readonly #watched = signal({ byNumber: new Map<number, Mark | null>() });
  readonly #areLoaded = signal(false);
  readonly #solved = signal(0);
  /** For a level that is in the pack more than once, all its numbers. */
  #twins = new Map<number, number[]>();
  #arrival: Promise<Result<null>> | null = null;

  constructor(read: () => Promise<Result<PackMarks>>) {
    this.#read = read;
  }

  get areLoaded(): boolean {
    return this.#areLoaded.value;
  }

  /** How many levels have a solution of the player's. */
  get solved(): number {
    return this.#solved.value;
  }

  of(number: number): Mark | null {
    return this.#watched.value.byNumber.get(number) ?? null;
  }

  set(number: number, mark: Mark | null): void {
    const { byNumber } = this.#watched.peek();
    if (JSON.stringify(byNumber.get(number)) === JSON.stringify(mark)) return;
    let solved = this.#solved.peek();
    for (const twin of this.#twins.get(number) ?? [number]) {
      solved += Number(Boolean(mark?.best)) - Number(Boolean(byNumber.get(twin)?.best));
      byNumber.set(twin, mark);
    }
    batch(() => {
      this.#watched.value = { byNumber };
      this.#solved.value = solved;
    });
  }

  /** Working out a pack's marks takes a process, so it waits until something needs them. After a failure it tries again. */
  load(): Promise<Result<null>> {
    this.#arrival ??= this.#fetch(this.#watched.peek().byNumber);
    return this.#arrival;
  }

  /** After stored progress has changed behind the window's back. */
  forget(): void {
    this.#arrival = null;
    batch(() => {
      this.#watched.value = { byNumber: new Map() };
      this.#solved.value = 0;
      this.#areLoaded.value = false;
    });
  }

  /** What is `played` meanwhile is newer than what is read. */
  async #fetch(played: Map<number, Mark | null>): Promise<Result<null>> {
    const stored = await this.#read();
    if (played !== this.#watched.peek().byNumber) return this.load();
    if (!stored.ok) {
      this.#arrival = null;
      return stored;
    }
    const { marks, twins } = stored.value;
    batch(() => {
      this.#twins = new Map(twins.flatMap((group) => group.map((number) => [number, group])));
      this.#watched.value = { byNumber: new Map(marks) };
      this.#solved.value = marks.filter(([, { best }]) => best).length;
      for (const [number, mark] of played) this.set(number, mark);
      this.#areLoaded.value = true;
    });
    return ok(null);
  }
}
