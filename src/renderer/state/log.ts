import { signal } from '@preact/signals';
import { type LogEntry, type Severity, withEntry } from '../../shared/app/log';
import { desktop } from '../shell/desktop';

export const logEntries = signal<readonly LogEntry[]>([]);

/** The entry comes back from the main process, which keeps the log. */
export function log(severity: Severity, text: string): void {
  void desktop.log(severity, text);
}

export function receiveLogEntry(entry: LogEntry): void {
  logEntries.value = withEntry(logEntries.value, entry);
}
