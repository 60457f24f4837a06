import { signal } from '@preact/signals';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LogEntry } from '../../shared/app/log';
import { withEntry } from '../../shared/app/log';
import { t } from '../../shared/messages/text';
import { Button } from '../ui/button';
import { rich } from '../ui/rich';
import { desktop } from './desktop';
import { setPreferences } from './preferences';

const logEntries = signal<readonly LogEntry[]>([]);

desktop.on('logged', (entry) => (logEntries.value = withEntry(logEntries.value, entry)));

/** Takes what the main process logged before the window was listening. */
export function prependLog(earlier: readonly LogEntry[]): void {
  logEntries.value = [...earlier, ...logEntries.value];
}

export function LogPanel(): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const entries = logEntries.value;
  useLayoutEffect(() => list.current?.scrollTo({ top: list.current.scrollHeight }), [entries]);
  return (
    <section class="log-panel">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <div ref={list} class="log" role="log" aria-live="off" aria-label={t('logName')} tabIndex={0}>
        {entries.map((entry) => (
          <Line key={entry.id} {...entry} />
        ))}
      </div>
      <Button icon={X} name={t('logHide')} onClick={() => setPreferences({ logVisible: false })} />
    </section>
  );
}

function Line({ time, severity, text }: LogEntry): JSX.Element {
  return (
    <p class={severity}>
      <time>{new Date(time).toTimeString().slice(0, 'hh:mm:ss'.length)}</time>{' '}
      <span>{rich('logLine', { severity, text })}</span>
    </p>
  );
}
