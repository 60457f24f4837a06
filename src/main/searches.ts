import type { BrowserWindow } from 'electron';
import type { SearchOutcome, SearchRequest } from '../shared/hints/search-request';
import type { Result } from '../shared/result';
import { tellWindow } from './events';
import { runJob } from './jobs/host';

const running = new Map<number, AbortController>();

export async function search(
  window: BrowserWindow,
  id: number,
  board: string[],
  request: SearchRequest,
): Promise<Result<SearchOutcome>> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  const page = window.webContents;
  running.set(id, controller);
  // No one is left to want the result.
  page.once('destroyed', abort).once('render-process-gone', abort);
  try {
    return await runJob(
      'search',
      { board, request },
      { signal: controller.signal, onUpdate: (update) => tellWindow('searchUpdate', { id, update }) },
    );
  } finally {
    running.delete(id);
    page.off('destroyed', abort).off('render-process-gone', abort);
  }
}

export function cancelSearch(id: number): void {
  running.get(id)?.abort();
}
