import type { Result } from '../../shared/base/result';
import type { Board } from '../../shared/sokoban/board';
import type { Level } from '../../shared/sokoban/level';
import type { SearchOutcome, SearchRequest, SearchUpdate } from '../../shared/solver/hints/search';
import { desktop, nextJobId } from '../shell/desktop';

export interface SearchListener {
  onUpdate?(update: SearchUpdate): void;
  onEnd(outcome: Result<SearchOutcome>): void;
}

/** Searches in a process of its own, and returns what cancels it. After a cancel the listener hears nothing. */
export function startSearch(
  { board }: { board: Board; level: Level },
  request: SearchRequest,
  { onUpdate, onEnd }: SearchListener,
): () => void {
  const controller = new AbortController();
  const { signal } = controller;
  void jobs
    .run('search', { board, request }, { signal, onUpdate })
    .then((outcome) => signal.aborted || onEnd(outcome));
  return () => controller.abort();
}
