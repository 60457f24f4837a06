import { fail, type Result } from '../../shared/base/result';
import type { Board } from '../../shared/sokoban/board';
import type { Level } from '../../shared/sokoban/level';
import { solutionOf } from '../../shared/sokoban/scores';
import type { SearchOutcome, SearchRequest, SearchUpdate } from '../../shared/solver/hints/search';
import { desktop, nextJobId } from '../desktop';

export interface SearchListener {
  onUpdate?(update: SearchUpdate): void;
  onEnd(outcome: Result<SearchOutcome>): void;
}

const listeners = new Map<number, (update: SearchUpdate) => void>();

desktop.on('searchUpdate', ({ id, update }) => listeners.get(id)?.(update));

/**
 * Searches in a process of its own, and returns what cancels it. Every solution is replayed on the level that was
 * asked about before the listener hears of it, and after a cancel the listener hears nothing.
 */
export function startSearch(
  { board, level }: { board: Board; level: Level },
  request: SearchRequest,
  { onUpdate, onEnd }: SearchListener,
): () => void {
  const id = nextJobId();
  const solves = (lurd: string): boolean => solutionOf(level, lurd) === lurd;
  listeners.set(id, (update) => ('positions' in update || solves(update.solution)) && onUpdate?.(update));
  void desktop.search(id, [...board], request).then((outcome) => {
    if (!listeners.delete(id)) return;
    const solution = outcome.ok ? outcome.value.solution : null;
    onEnd(solution === null || solves(solution) ? outcome : fail('its answer did not solve the level'));
  });
  return () => {
    if (listeners.delete(id)) void desktop.cancelJob(id);
  };
}
