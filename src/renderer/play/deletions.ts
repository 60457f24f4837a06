import { signal } from '@preact/signals';

/** What was deleted on this level and can be brought back. */
export class Deletions {
  readonly #all = signal<readonly { text: string; undo(): void }[]>([]);

  /** What to say of the latest. */
  get latest(): string | undefined {
    return this.#all.value.at(-1)?.text;
  }

  offerUndo(text: string, undo: () => void): void {
    this.#all.value = [...this.#all.value, { text, undo }];
  }

  undoLatest(): void {
    const latest = this.#all.value.at(-1);
    this.#all.value = this.#all.value.slice(0, -1);
    latest?.undo();
  }
}
