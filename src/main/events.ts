import type { WebContents } from 'electron';
import { EVENT_CHANNEL, type EventName, type Events } from '../shared/bridge';

let listener: WebContents | null = null;
let waiting: [EventName, unknown][] = [];

export function isWindowListening(): boolean {
  return listener !== null && !listener.isDestroyed();
}

/** Events wait until the window is listening. */
export function tellWindow<Name extends EventName>(name: Name, payload: Events[Name]): void {
  if (isWindowListening()) listener?.send(EVENT_CHANNEL, name, payload);
  else waiting = [...waiting.filter(([earlier]) => !supersedes(name, earlier)), [name, payload]];
}

/** Only the last pack counts: showing an earlier one may be what the page died of. */
function supersedes(name: EventName, earlier: EventName): boolean {
  return earlier === name && (name === 'packOpened' || name === 'loading');
}

export function startTelling(contents: WebContents): void {
  listener = contents;
  for (const [name, payload] of waiting) contents.send(EVENT_CHANNEL, name, payload);
  waiting = [];
}

/** The page is gone: events wait for the next one. */
export function stopTelling(): void {
  listener = null;
}
