import { type Meter, OverBudget } from '../budget';
import type { Push, Search } from './search';

/** Work that yields every few milliseconds, so that it can take turns with other work, or be dropped. */
export type Task<Result = void> = Generator<void, Result>;

/** Counts the search's layouts as `clock`'s positions. */
export function* runSearch(
  search: Search,
  clock: Meter,
  limit = (): number => search.limit,
): Task<Push[] | null> {
  for (let counted = 0, isRunning = true; isRunning; counted = search.layoutCount) {
    yield;
    search.limit = limit();
    isRunning = search.advance();
    clock.positions += search.layoutCount - counted;
  }
  return search.pushes;
}

/** Null if the task runs out of memory. */
export function* withinMemory<Result>(task: Task<Result>): Task<Result | null> {
  try {
    return yield* task;
  } catch (error) {
    if (error instanceof OverBudget) return null;
    throw error;
  }
}
