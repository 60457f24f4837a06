import { Worker } from 'node:worker_threads';
import { Position } from '../../shared/sokoban/position';
import { Best } from '../../shared/solver/optimal/best';
import type { Job, Report, Verdict } from './search-worker';

export interface Outcome {
  status: Verdict['status'];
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
  readonly #idle: Worker[] = [];
  readonly #busy = new Set<Worker>();
  readonly #interrupt = (): void => {
    this.isInterrupted = true;
    for (const worker of this.#busy) void worker.terminate();
  };

  constructor() {
    for (const signal of INTERRUPTS) process.on(signal, this.#interrupt);
  }

  /** Runs a job with each of the first few strategies side by side, until one of them settles the matter. */
  async search(job: Job, strategies = 1, onImproved?: (lurd: string) => void): Promise<Outcome> {
    const started = performance.now();
    const best = new Best(new Position(job.level), job.by ?? 'moves');
    best.onImproved = onImproved;
    if (job.lurd !== undefined) best.offer(job.lurd);
    let failure: string | null = null;
    const running = new Set(Array.from({ length: strategies }, () => this.#idle.pop() ?? startWorker()));
    const race = async (worker: Worker, strategy: number): Promise<void> => {
      const verdict = await this.#run(worker, { ...job, strategy }, (lurd) => best.offer(lurd)).catch(
        (error) => {
          failure = error instanceof Error ? error.message : String(error);
        },
      );
      running.delete(worker);
      const isSolution = verdict?.status === 'solved' && best.offer(verdict.lurd);
      if (verdict?.status === 'unsolvable' || (isSolution && verdict.proved)) best.isProved = true;
      if (best.isProved || (isSolution && !job.by)) for (const other of running) void other.terminate();
    };
    await Promise.all([...running].map(race));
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
    for (const worker of this.#idle) void worker.terminate();
    for (const signal of INTERRUPTS) process.off(signal, this.#interrupt);
  }

  /** Null if the thread was stopped. */
  #run(worker: Worker, job: Job, onImproved: (lurd: string) => void): Promise<Verdict | null> {
    this.#busy.add(worker);
    return new Promise<Verdict | null>((resolve, reject) => {
      worker.on('error', reject).on('exit', () => resolve(null));
      worker.on('message', (report: Report) => {
        if ('improved' in report) return onImproved(report.improved);
        worker.removeAllListeners('error').removeAllListeners('exit').removeAllListeners('message');
        this.#idle.push(worker);
        resolve(report.verdict);
      });
      worker.postMessage(job);
    }).finally(() => this.#busy.delete(worker));
  }
}

function startWorker(): Worker {
  // electron.vite.config.ts builds it beside the command line.
  const file = 'search-worker.js';
  return new Worker(new URL(file, import.meta.url));
}
