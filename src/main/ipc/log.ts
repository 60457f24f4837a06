import { type LogEntry, type Severity, withEntry } from '../../shared/app/log';
import { shorten } from '../../shared/base/words';
import { isWindowListening, tellWindow } from './events';

const MAX_ENTRY_LENGTH = 2000;

/** The main process keeps the log of both processes, so that there is one order. */
let entries: LogEntry[] = [];

export function logEntries(): LogEntry[] {
  return entries;
}

export function log(severity: Severity, text: string): void {
  const id = (entries.at(-1)?.id ?? 0) + 1;
  const entry = { id, time: Date.now(), severity, text: shorten(text, MAX_ENTRY_LENGTH) };
  entries = withEntry(entries, entry);
  // A window that starts later is handed the whole log.
  if (isWindowListening()) tellWindow('logged', entry);
}

export function reportProblem(text: string): void {
  log('error', text);
  tellWindow('problem', text);
}
