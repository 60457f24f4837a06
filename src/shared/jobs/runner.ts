import type { Failure } from '../base/result';
import { fail, messageOf, type Result } from '../base/result';

/** Jobs by name. Each takes plain data, may report updates, and gives a `Result` of plain data. */
export type JobTable = Record<
  string,
  (input: never, report: (update: unknown) => void) => Promise<Result<unknown>>
>;

type Job = (...args: never[]) => Promise<unknown>;
export type InputOf<Of extends Job> = Parameters<Of>[0];
export type UpdateOf<Of extends Job> = Parameters<Of>[1] extends (update: infer Update) => void
  ? Update
  : never;
export type ValueOf<Of extends Job> = Extract<Awaited<ReturnType<Of>>, { ok: true; value: unknown }>['value'];

/** An `AbortSignal`, whose type belongs to Node and the DOM. */
interface Signal {
  readonly aborted: boolean;
  addEventListener(type: 'abort', listener: () => void): void;
  removeEventListener(type: 'abort', listener: () => void): void;
}

export interface JobOptions<Update> {
  signal?: Signal;
  onUpdate?(update: Update): void;
}

export interface Runner<Table extends JobTable> {
  /** Always resolves. Once aborted, a job is a failure at once and sends no more updates. */
  run<Name extends keyof Table & string>(
    name: Name,
    input: InputOf<Table[Name]>,
    options?: JobOptions<UpdateOf<Table[Name]>>,
  ): Promise<Result<ValueOf<Table[Name]>>>;
}

/** A worker gets one order at a time. It answers with any number of updates, and then a result or what it threw. */
export interface Order {
  name: string;
  input: unknown;
}
export type Reply = { update: unknown } | { result: Result<unknown> } | { thrown: string };

export interface WorkerEvents {
  onMessage(message: unknown): void;
  /** It has exited, crashed or failed to load. Not every kind of worker says why. */
  onDeath(cause?: string): void;
}

export interface JobWorker {
  send(order: Order): void;
  end(): void;
}

/** Starts a worker, whose first job will be the one that is named. */
export type Transport = (events: WorkerEvents, name: string) => JobWorker;

/**
 * - `disposable`: each job has a new worker, whose memory goes with it.
 * - `pooled`: jobs run side by side, and a worker that has finished takes another.
 * - `single`: jobs take turns in one worker. They are short, so one that is aborted is left to finish unheard.
 */
type Policy = 'disposable' | 'pooled' | 'single';

interface Task extends Order {
  report(update: unknown): void;
  settle(result: Result<unknown>): void;
}

const CANCELLED = fail({ code: 'jobCancelled' });
const GARBLED = fail({ code: 'jobGarbled' });

/** Runs jobs in workers. A worker that has failed in any way is ended, so the next job gets a fresh one. */
export class JobRunner<Table extends JobTable> implements Runner<Table> {
  readonly #transport: Transport;
  readonly #policy: Policy;
  readonly #waiting = new Set<Task>();
  /** Each living worker, with its task or null. */
  readonly #workers = new Map<JobWorker, Task | null>();

  constructor(transport: Transport, policy: Policy) {
    this.#transport = transport;
    this.#policy = policy;
  }

  run<Name extends keyof Table & string>(
    name: Name,
    input: InputOf<Table[Name]>,
    { signal, onUpdate }: JobOptions<UpdateOf<Table[Name]>> = {},
  ): Promise<Result<ValueOf<Table[Name]>>> {
    if (signal?.aborted) return Promise.resolve(CANCELLED);
    return new Promise((resolve) => {
      const abort = (): void => this.#abort(task);
      const task: Task = {
        name,
        input,
        report: (update) => signal?.aborted || onUpdate?.(update as UpdateOf<Table[Name]>),
        settle(result) {
          signal?.removeEventListener('abort', abort);
          resolve(result as Result<ValueOf<Table[Name]>>);
        },
      };
      signal?.addEventListener('abort', abort);
      this.#waiting.add(task);
      this.#dispatch();
    });
  }

  /** Ends every worker, and cancels the jobs that are not done. */
  close(): void {
    for (const task of this.#waiting) this.#abort(task);
    for (const worker of this.#workers.keys()) this.#end(worker, CANCELLED);
  }

  #abort(task: Task): void {
    this.#waiting.delete(task);
    task.settle(CANCELLED);
    const worker = this.#workerWith(task);
    if (worker && this.#policy !== 'single') this.#end(worker, CANCELLED);
  }

  #workerWith(task: Task | null): JobWorker | undefined {
    return [...this.#workers].find(([, its]) => its === task)?.[0];
  }

  #dispatch(): void {
    for (const task of this.#waiting) {
      let worker = this.#workerWith(null);
      if (!worker && this.#policy === 'single' && this.#workers.size > 0) return;
      this.#waiting.delete(task);
      try {
        worker ??= this.#start(task.name);
        this.#workers.set(worker, task);
        worker.send({ name: task.name, input: task.input });
      } catch (error) {
        const failure = crashOf(messageOf(error));
        task.settle(failure);
        if (worker) this.#end(worker, failure);
      }
    }
  }

  #start(name: string): JobWorker {
    const worker = this.#transport(
      {
        onMessage: (message) => this.#receive(worker, message),
        onDeath: (cause) => this.#end(worker, crashOf(cause)),
      },
      name,
    );
    return worker;
  }

  #receive(worker: JobWorker, message: unknown): void {
    const task = this.#workers.get(worker);
    if (!task || !isReply(message)) this.#end(worker, GARBLED);
    else if ('update' in message) task.report(message.update);
    else if ('thrown' in message) this.#end(worker, crashOf(message.thrown));
    else if (this.#policy === 'disposable') this.#end(worker, message.result);
    else {
      task.settle(message.result);
      this.#workers.set(worker, null);
      this.#dispatch();
    }
  }

  /** `result` is for the task that it has, if any. */
  #end(worker: JobWorker, result: Result<unknown>): void {
    this.#workers.get(worker)?.settle(result);
    if (!this.#workers.delete(worker)) return;
    worker.end();
    this.#dispatch();
  }
}

function crashOf(cause?: string): Failure {
  return fail(cause ? { code: 'verbatim', text: cause } : { code: 'jobDied' });
}

function isReply(message: unknown): message is Reply {
  const { thrown, result } = Object(message);
  if ('update' in Object(message) || typeof thrown === 'string') return true;
  return result?.ok === true
    ? 'value' in result
    : result?.ok === false && typeof result.error?.code === 'string';
}

/** The worker's side: carries out one order. */
export async function serve(
  table: JobTable,
  { name, input }: Order,
  reply: (reply: Reply) => void,
): Promise<void> {
  try {
    const job = table[name];
    if (!job) throw new Error(`there is no job called ${name}`);
    reply({ result: await job(input as never, (update) => reply({ update })) });
  } catch (error) {
    reply({ thrown: messageOf(error) });
  }
}
