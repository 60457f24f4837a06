import { basename } from 'node:path';
import { tellWindow } from './events';

/** Work that is over sooner shows no progress. */
const QUIET_MILLISECONDS = 300;

/** Shows a bar in the window while work on a file lasts. Work that reports no share gets a bar without one. */
export async function showingProgress<Value>(
  event: 'loading' | 'saving',
  path: string,
  work: (report: (share: number) => void) => Promise<Value>,
): Promise<Value> {
  let share: number | undefined;
  const timer = setInterval(() => tellWindow(event, { name: basename(path), share }), QUIET_MILLISECONDS);
  try {
    return await work((latest) => (share = latest));
  } finally {
    clearInterval(timer);
    // A pack is not open until the window has fetched its levels.
    if (event === 'saving') tellWindow(event, null);
  }
}
