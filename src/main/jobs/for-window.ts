import type { BrowserWindow } from 'electron';
import type { Failure } from '../../shared/base/result';
import { runJob } from './host';
import type { JobInput, JobName, JobResult, JobUpdate } from './table';

const running = new Map<number, AbortController>();

/** A job that the window has given a number, and can cancel by it. It ends with the page, too. */
export async function runJobFor<Name extends JobName>(
  window: BrowserWindow,
  id: number,
  name: Name,
  input: JobInput<Name>,
  onUpdate?: (update: JobUpdate<Name>) => void,
): Promise<JobResult<Name> | Failure> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  const page = window.webContents;
  running.set(id, controller);
  page.once('destroyed', abort).once('render-process-gone', abort);
  try {
    return await runJob(name, input, { signal: controller.signal, onUpdate });
  } finally {
    running.delete(id);
    page.off('destroyed', abort).off('render-process-gone', abort);
  }
}

export function cancelJob(id: number): void {
  running.get(id)?.abort();
}
