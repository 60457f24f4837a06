import { contextBridge, ipcRenderer, webUtils } from 'electron';
import {
  type Answer,
  type Desktop,
  EVENT_CHANNEL,
  REQUEST_NAMES,
  type RequestName,
} from '../../shared/app/bridge';
import { platform } from '../window/platform';

let eventsReceived = 0;
ipcRenderer.on(EVENT_CHANNEL, () => eventsReceived++);

async function ask(name: RequestName, args: unknown[]): Promise<unknown> {
  const { value, eventsBefore }: Answer = await ipcRenderer.invoke(name, ...args);
  while (eventsReceived < eventsBefore)
    await new Promise((resolve) => ipcRenderer.once(EVENT_CHANNEL, resolve));
  return value;
}

const requests = Object.fromEntries(
  REQUEST_NAMES.map((name) => [name, (...args: unknown[]) => ask(name, args)]),
) as Pick<Desktop, RequestName>;

// Each kind of event has a listener of its own on the one channel.
ipcRenderer.setMaxListeners(0);

const desktop: Desktop = {
  ...requests,
  platform,
  on(name, listener) {
    ipcRenderer.on(EVENT_CHANNEL, (_event, sentName, payload) => {
      if (sentName === name) listener(payload);
    });
  },
  pathOf: (file) => webUtils.getPathForFile(file as File),
};

contextBridge.exposeInMainWorld('desktop', desktop);
