import { once } from 'node:events';
import { join } from 'node:path';
import { app, type BrowserWindow, utilityProcess } from 'electron';
import { ok, type Result } from '../../shared/base/result';
import { type InputOf, JobRunner, type Transport } from '../../shared/jobs/runner';
import type { TeamOrder } from '../../shared/jobs/search-team';
import { events } from '../ipc/events';
import type { JOBS } from './process';

const inUtilityProcess: Transport = ({ onMessage, onDeath }, serviceName) => {
  const child = utilityProcess.fork(join(app.getAppPath(), 'out/main/job.js'), [], { serviceName });
  child.on('message', onMessage).on('exit', () => onDeath());
  // A fatal error of V8. With no listener, it would be thrown in the main process.
  child.on('error', () => onDeath());
  return {
    send: (order) => child.postMessage(order),
    // A process cannot be killed until it has started.
    end: () => child.kill() || child.once('spawn', () => child.kill()),
  };
};

/** Each job has a process of its own, which can die, or be cancelled, at no cost to the game. */
export const jobs = new JobRunner<typeof JOBS>(inUtilityProcess, 'disposable');

export interface JobOptions {
  signal: AbortSignal;
  onUpdate(update: unknown): void;
}

/** The window's searches. One that has a keeper finds its process as the last one left it. */
class Searches {
  readonly #kept = new Map<number | undefined, JobRunner<typeof JOBS>>();

  run({ keeper, ...order }: TeamOrder & { keeper?: number }, options: JobOptions): Promise<Result<unknown>> {
    const kept = this.#kept.get(keeper);
    return (kept ?? jobs).run('search', { ...order, isKept: kept !== undefined }, options);
  }

  async keep(keeper: number, signal: AbortSignal): Promise<Result<null>> {
    const runner = new JobRunner<typeof JOBS>(inUtilityProcess, 'pooled');
    this.#kept.set(keeper, runner);
    await once(signal, 'abort');
    this.#kept.delete(keeper);
    runner.close();
    return ok(null);
  }
}

export const searches = new Searches();

/** The jobs that the window has given a number, and can cancel by it. They end with the page, too. */
class WindowJobs {
  readonly #running = new Map<number, AbortController>();

  run<Name extends keyof typeof JOBS>(
    window: BrowserWindow,
    id: number,
    name: Name,
    input: InputOf<(typeof JOBS)[Name]>,
  ): Promise<Result<unknown>> {
    return this.host(window, id, (options) => jobs.run(name, input, options));
  }

  /** For a job with work of the main process before and after it. */
  async host(
    { webContents: page }: BrowserWindow,
    id: number,
    work: (options: JobOptions) => Promise<Result<unknown>>,
  ): Promise<Result<unknown>> {
    const controller = new AbortController();
    const abort = (): void => controller.abort();
    this.#running.set(id, controller);
    page.once('destroyed', abort).once('render-process-gone', abort);
    try {
      return await work({
        signal: controller.signal,
        onUpdate: (update) => events.tell('jobUpdate', { id, update }),
      });
    } finally {
      this.#running.delete(id);
      page.off('destroyed', abort).off('render-process-gone', abort);
    }
  }

  cancel(id: number): void {
    this.#running.get(id)?.abort();
  }
}

export const windowJobs = new WindowJobs();
