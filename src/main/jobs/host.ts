import { join } from 'node:path';
import { app, utilityProcess } from 'electron';
import { type Failure, fail } from '../../shared/base/result';
import type { JobInput, JobMessage, JobName, JobResult, JobUpdate } from './table';

interface JobOptions<Name extends JobName> {
  onUpdate?(update: JobUpdate<Name>): void;
  signal?: AbortSignal;
}

const CANCELLED = fail('it was cancelled');

/** Runs a job in a process of its own, which can die, or be cancelled, at no cost to the game. */
export function runJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  { onUpdate, signal }: JobOptions<Name> = {},
): Promise<JobResult<Name> | Failure> {
  if (signal?.aborted) return Promise.resolve(CANCELLED);
  return new Promise((resolve) => {
    const worker = utilityProcess.fork(join(app.getAppPath(), 'out/main/job.js'), [], { serviceName: name });
    let isOver = false;
    const finish = (result: JobResult<Name> | Failure): void => {
      isOver = true;
      signal?.removeEventListener('abort', cancel);
      worker.kill();
      resolve(result);
    };
    const cancel = (): void => finish(CANCELLED);
    signal?.addEventListener('abort', cancel);
    // A process cannot be killed until it has started.
    worker.on('spawn', () => isOver && worker.kill());
    worker.on('exit', () => finish(fail('its work stopped unexpectedly, perhaps for lack of memory')));
    worker.on('message', (message: JobMessage<Name>) => {
      if ('result' in message) finish(message.result);
      else if (!isOver) onUpdate?.(message.update);
    });
    worker.postMessage({ name, input });
  });
}
