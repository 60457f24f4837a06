import type { Result } from '../../shared/base/result';
import type { Deadlock } from '../../shared/sokoban/deadlocks/deadlock';
import type { Level } from '../../shared/sokoban/level';
import type { SearchOutcome, SearchRequest } from '../../shared/solver/hints/search';
import { jobs } from '../shell/jobs';
import { reportUnexpected } from '../unexpected-errors';

/** No warning is better than play that waits for ever. */
function orNull<Value>(answer: Result<Value>): Value | null {
  if (answer.ok) return answer.value;
  reportUnexpected(new Error(answer.error));
  return null;
}

export function findDeadlock(
  level: Level,
  position: { boxes: Uint8Array; player: number },
): Promise<Deadlock | null> {
  return jobs.run('deadlock', { level, ...position }).then(orNull);
}

export function findLastSafeMove(level: Level, lurd: string): Promise<number | null> {
  return jobs.run('lastSafeMove', { level, lurd }).then(orNull);
}

export function searchQuickly(level: Level, request: SearchRequest): Promise<SearchOutcome | null> {
  return jobs.run('quickSearch', { level, request }).then(orNull);
}
