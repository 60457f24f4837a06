import { signal } from '@preact/signals';

/** What was deleted on this level and can be brought back, the latest last. */
export const deletions = signal<readonly { text: string; undo(): void }[]>([]);

export function offerUndo(text: string, undo: () => void): void {
  deletions.value = [...deletions.value, { text, undo }];
}

export function undoDeletion(): void {
  const latest = deletions.value.at(-1);
  deletions.value = deletions.value.slice(0, -1);
  latest?.undo();
}
