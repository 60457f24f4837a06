import type { WebContents } from 'electron';
import { EVENT_CHANNEL, type EventName, type Events } from '../../shared/app/bridge';

let listener: WebContents | null = null;
let waiting: [EventName, unknown][] = [];
let sent = 0;

/** To the page that is listening now. */
export function eventsSent(): number {
  return sent;
}

export function isWindowListening(): boolean {
  return listener !== null && !listener.isDestroyed();
}

/** Events wait until the window is listening. */
export function tellWindow<Name extends EventName>(name: Name, payload: Events[Name]): void {
  if (isWindowListening()) send(name, payload);
  else waiting = [...waiting.filter(([earlier]) => !supersedes(name, earlier)), [name, payload]];
}

function send(name: EventName, payload: unknown): void {
  listener?.send(EVENT_CHANNEL, name, payload);
  sent++;
}

/** Only the last pack counts: showing an earlier one may be what the page died of. */
function supersedes(name: EventName, earlier: EventName): boolean {
  return earlier === name && (name === 'packOpened' || name === 'loading');
}

export function startTelling(contents: WebContents): void {
  listener = contents;
  sent = 0;
  for (const [name, payload] of waiting) send(name, payload);
  waiting = [];
}

/** The page is gone: events wait for the next one. */
export function stopTelling(): void {
  listener = null;
  sent = 0;
}
