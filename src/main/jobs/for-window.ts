import type { BrowserWindow } from 'electron';
import type { DesktopOrder } from '../../shared/app/jobs';
import { fail, type Result } from '../../shared/base/result';
import type { JobOptions } from '../../shared/jobs/runner';
import { tellWindow } from '../ipc/events';
import { openPackWith } from '../library/open-pack';
import { jobs } from './host';

const running = new Map<number, AbortController>();

/** A job that the window has given a number, and can cancel by it. It ends with the page, too. */
export async function runJobFor(
  window: BrowserWindow,
  id: number,
  order: DesktopOrder,
): Promise<Result<unknown>> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  const page = window.webContents;
  running.set(id, controller);
  page.once('destroyed', abort).once('render-process-gone', abort);
  try {
    return await run(order, {
      signal: controller.signal,
      onUpdate: (update) => tellWindow('jobUpdate', { id, update }),
    });
  } finally {
    running.delete(id);
    page.off('destroyed', abort).off('render-process-gone', abort);
  }
}

async function run({ name, input }: DesktopOrder, options: JobOptions<unknown>): Promise<Result<unknown>> {
  if (name !== 'previewEncodings') return jobs.run(name, input, options);
  const pack = openPackWith(input.packId);
  return pack ? jobs.run(name, pack.source, options) : fail('another pack is open');
}

export function cancelJob(id: number): void {
  running.get(id)?.abort();
}
