import { computed, untracked } from '@preact/signals';
import type { Scope } from './scope';

const DELAY = 400;

const flushers = new Set<() => void>();

/**
 * Calls `save` soon after any signal that `read` reads has changed, and at the latest when the scope closes.
 * Returns what saves at once, if there is anything to save.
 */
export function autosave(scope: Scope, read: () => unknown, save: () => void): () => void {
  const version = computed(() => ({ of: read() }));
  let saved = version.peek();
  let cancel: (() => void) | null = null;
  const flush = (): void => {
    cancel?.();
    cancel = null;
    if (version.peek() === saved) return;
    saved = version.peek();
    untracked(save);
  };
  scope.watch(() => {
    if (version.value !== saved) cancel ??= scope.after(DELAY, flush);
  });
  flushers.add(flush);
  scope.onClose(() => {
    flushers.delete(flush);
    flush();
  });
  return flush;
}

/** Before the page goes, or anything reads what is stored. */
export function flushAutosaves(): void {
  for (const flush of flushers) flush();
}
