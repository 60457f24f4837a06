export const SEVERITIES = ['info', 'warning', 'error'] as const;
export type Severity = (typeof SEVERITIES)[number];

export interface LogEntry {
  /** Counts up from 1 in each run of the app. */
  id: number;
  time: number;
  severity: Severity;
  text: string;
}

export const MAX_LOG_ENTRIES = 500;

export function withEntry(entries: readonly LogEntry[], entry: LogEntry): LogEntry[] {
  return [...entries.slice(1 - MAX_LOG_ENTRIES), entry];
}
