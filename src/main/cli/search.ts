import { InvalidArgumentError, Option } from 'commander';
import { JobRunner } from '../../shared/jobs/runner';
import type { LONG_JOBS } from '../../shared/jobs/table';
import { textOf } from '../../shared/messages/text';
import type { Board } from '../../shared/sokoban/board';
import type { Level } from '../../shared/sokoban/level';
import { Position } from '../../shared/sokoban/position';
import { Best } from '../../shared/solver/optimal/best';
import type { OptimalRequest, SearchOutcome, SearchRequest } from '../../shared/solver/requests';
import { inThreads } from '../jobs/thread';

export interface Outcome {
  status: SearchOutcome['status'];
  lurd: string | null;
  proved: boolean;
  seconds: number;
  /** Why a thread died, if one did. */
  failure: string | null;
}

const INTERRUPTS = ['SIGINT', 'SIGTERM'] as const;
/** electron.vite.config.ts builds it beside the command line. */
const ENTRY = 'search-worker.js';

/** Runs searches in worker threads. Until it is closed, Ctrl+C ends them with what they have found. */
export class SearchThreads {
  isInterrupted = false;
  readonly #jobs = new JobRunner<typeof LONG_JOBS>(inThreads(new URL(ENTRY, import.meta.url)), 'pooled');
  readonly #interrupt = (): void => {
    this.isInterrupted = true;
    this.#jobs.close();
  };

  constructor() {
    for (const signal of INTERRUPTS) process.on(signal, this.#interrupt);
  }

  /** Searches with each of the first few strategies side by side, until one of them settles the matter. */
  async search(
    { board, level }: { board: Board; level: Level },
    request: SearchRequest | OptimalRequest,
    strategies = 1,
    onImproved?: (lurd: string) => void,
  ): Promise<Outcome> {
    const started = performance.now();
    const by = 'by' in request ? request.by : null;
    const best = new Best(new Position(level), by ?? 'moves');
    best.onImproved = onImproved;
    if (request.task === 'optimize') best.offer(request.lurd);
    let failure: string | null = null;
    const settled = new AbortController();
    const race = async (_: unknown, strategy: number): Promise<void> => {
      const found = await this.#jobs.run(
        'search',
        { board, request, strategy },
        { signal: settled.signal, onUpdate: (update) => 'solution' in update && best.offer(update.solution) },
      );
      if (!found.ok) {
        if (!settled.signal.aborted && !this.isInterrupted) failure = textOf(found.error);
        return;
      }
      const { status, solution, proved } = found.value;
      if (solution !== null) best.offer(solution);
      if (status === 'unsolvable' || proved) best.isProved = true;
      if (best.isProved || (solution !== null && !by)) settled.abort();
    };
    await Promise.all(Array.from({ length: strategies }, race));
    const { lurd, isProved } = best;
    return {
      status: lurd !== null ? 'solved' : isProved ? 'unsolvable' : 'unknown',
      lurd,
      proved: lurd !== null && isProved,
      seconds: Math.round(performance.now() - started) / 1000,
      failure,
    };
  }

  close(): void {
    this.#interrupt();
    for (const signal of INTERRUPTS) process.off(signal, this.#interrupt);
  }
}

const DEFAULT_SECONDS = 10;
const MOST_THREADS = 64;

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

export function measureOption(name: string, description: string): Option {
  return new Option(`${name} <measure>`, description).choices(['moves', 'pushes']);
}
