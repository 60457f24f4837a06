import { availableParallelism, totalmem } from 'node:os';
import type { Result } from '../../shared/base/result';
import type { SearchTeam, TeamOrder } from '../../shared/jobs/search-team';
import { THREAD_MEGABYTES } from '../../shared/solver/budget';
import type { SearchOutcome, SearchUpdate } from '../../shared/solver/requests';
import { giveWayToPlay } from './priority';
import { inSearchThreads } from './thread';

/** Of the computer's memory: the most that one search may take. */
const MEMORY_SHARE = 1 / 3;

/** All cores but one, and both of two, as far as the memory goes. */
export function threadsFor(cores: number, megabytes: number): number {
  const fitting = Math.floor((megabytes * MEMORY_SHARE) / THREAD_MEGABYTES);
  return Math.max(1, Math.min(cores === 2 ? 2 : cores - 1, fitting));
}

let team: SearchTeam | undefined;

/** The window's search. Its threads last as long as this process, so a search that is kept can go on. */
export async function searchOnAllCores(
  entry: URL,
  order: TeamOrder,
  report: (update: SearchUpdate) => void,
): Promise<Result<SearchOutcome>> {
  giveWayToPlay();
  const { SearchTeam } = await import('../../shared/jobs/search-team');
  team ??= new SearchTeam(inSearchThreads(entry), {
    threads: threadsFor(availableParallelism(), totalmem() / 2 ** 20),
  });
  return team.search(order, report);
}
