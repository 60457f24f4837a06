import { InvalidArgumentError, Option } from 'commander';
import { SearchTeam, type TeamSize } from '../../shared/jobs/search-team';
import { textOf } from '../../shared/messages/text';
import type { Board } from '../../shared/sokoban/board';
import type { Level } from '../../shared/sokoban/level';
import { Position } from '../../shared/sokoban/position';
import { THREAD_MEGABYTES } from '../../shared/solver/budget';
import { Best } from '../../shared/solver/optimal/best';
import type { OptimalRequest, SearchOutcome, SearchRequest } from '../../shared/solver/requests';
import { inSearchThreads, SEARCH_WORKER } from '../jobs/thread';

export interface Outcome {
  status: SearchOutcome['status'];
  lurd: string | null;
  proved: boolean;
  seconds: number;
  /** Why a thread died, if one did. */
  failure: string | null;
}

const INTERRUPTS = ['SIGINT', 'SIGTERM'] as const;

/** Runs searches in worker threads. Until it is closed, Ctrl+C ends them with what they have found. */
export class SearchThreads {
  isInterrupted = false;
  readonly #size: TeamSize;
  readonly #teams: SearchTeam[] = [];
  readonly #idle: SearchTeam[] = [];
  readonly #interrupt = (): void => {
    this.isInterrupted = true;
    for (const team of this.#teams) team.close();
  };

  /** `size` is for each of the searches, which may run side by side. */
  constructor(size: TeamSize = { threads: 1 }) {
    this.#size = size;
    for (const signal of INTERRUPTS) process.on(signal, this.#interrupt);
  }

  async search(
    { board, level }: { board: Board; level: Level },
    request: SearchRequest | OptimalRequest,
    onImproved?: (lurd: string) => void,
  ): Promise<Outcome> {
    const started = performance.now();
    const best = new Best(new Position(level), 'by' in request ? request.by : 'moves');
    best.onImproved = onImproved;
    if (request.task === 'optimize') best.offer(request.lurd);
    const team = this.#idle.pop() ?? this.#newTeam();
    const found = await team.search(
      { board, request },
      (update) => 'solution' in update && best.offer(update.solution),
    );
    this.#idle.push(team);
    const { status = 'unknown', solution = null, proved = false } = found.ok ? found.value : {};
    if (solution !== null) best.offer(solution);
    return {
      status: best.lurd === null ? status : 'solved',
      lurd: best.lurd,
      proved: best.lurd !== null && proved,
      seconds: Math.round(performance.now() - started) / 1000,
      failure: found.ok || this.isInterrupted ? null : textOf(found.error),
    };
  }

  close(): void {
    this.#interrupt();
    for (const signal of INTERRUPTS) process.off(signal, this.#interrupt);
  }

  #newTeam(): SearchTeam {
    const team = new SearchTeam(inSearchThreads(new URL(SEARCH_WORKER, import.meta.url)), this.#size);
    this.#teams.push(team);
    return team;
  }
}

const DEFAULT_SECONDS = 10;
const MOST_THREADS = 64;
const LEAST_MEGABYTES = 192;
const MOST_MEGABYTES = 4096;

export function timeOption(description: string): Option {
  return new Option('--time <seconds>', description).default(DEFAULT_SECONDS).argParser((text) => {
    if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
    throw new InvalidArgumentError('It takes a number of seconds above 0, such as 10 or 0.5.');
  });
}

export function threadsOption(description: string): Option {
  return new Option('--threads <number>', description).default(1).argParser((text) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MOST_THREADS) return Number(text);
    throw new InvalidArgumentError(`It takes a whole number from 1 to ${MOST_THREADS}.`);
  });
}

export function memoryOption(description: string): Option {
  return new Option('--memory <megabytes>', description).default(THREAD_MEGABYTES).argParser((text) => {
    if (/^\d+$/.test(text) && Number(text) >= LEAST_MEGABYTES && Number(text) <= MOST_MEGABYTES)
      return Number(text);
    throw new InvalidArgumentError(`It takes a whole number from ${LEAST_MEGABYTES} to ${MOST_MEGABYTES}.`);
  });
}

export function measureOption(name: string, description: string): Option {
  return new Option(`${name} <measure>`, description).choices(['moves', 'pushes']);
}
