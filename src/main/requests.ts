import { BrowserWindow, clipboard, ipcMain } from 'electron';
import * as v from 'valibot';
import { REQUEST_NAMES, type RequestName, type Requests } from '../shared/bridge';
import { about } from './about';
import { startTelling } from './events';
import { log, logEntries } from './log';
import { refreshMenu, setDisabledCommands } from './menu';
import { openPack, showOpenDialog } from './packs';
import { PAGE_URL } from './pages';
import { exportPdf, print } from './printing';
import { REQUEST_SCHEMAS } from './request-schemas';
import { settings, updateSettings } from './settings';
import { preferencesSchema } from './settings-schema';
import { reportUnexpected } from './unexpected-errors';

type Reply<Name extends RequestName> = ReturnType<Requests[Name]>;
type Handlers = {
  [Name in RequestName]: (
    window: BrowserWindow,
    ...args: Parameters<Requests[Name]>
  ) => Reply<Name> | Promise<Reply<Name>>;
};

const HANDLERS: Handlers = {
  ready(window) {
    startTelling(window.webContents);
    return { preferences: v.parse(preferencesSchema, settings()), log: logEntries() };
  },
  showOpenDialog,
  async openFile(_window, path) {
    await openPack(path);
  },
  rememberLevel: (_window, lastLevel) => updateSettings({ lastLevel }),
  setPreferences(_window, changes) {
    updateSettings(changes);
    refreshMenu();
  },
  setDisabledCommands: (_window, ids) => setDisabledCommands(ids),
  // These two return promises from Electron 44 on, and plain values before.
  readClipboard: async () => await clipboard.readText(),
  writeClipboard: async (_window, text) => await clipboard.writeText(text),
  editText: (window, edit) => window.webContents[edit](),
  print,
  exportPdf,
  log: (_window, severity, text) => log(severity, text),
  reportUnexpected: (_window, message, details) => reportUnexpected(message, details),
  about,
};

export function answerRequests(): void {
  for (const name of REQUEST_NAMES) answer(name);
}

function answer<Name extends RequestName>(name: Name): void {
  ipcMain.handle(name, (event, ...args: unknown[]) => {
    const window = BrowserWindow.fromWebContents(event.sender);
    if (!window || event.senderFrame?.url !== PAGE_URL)
      throw new Error(`Refused ${name}: it is not from the app's page`);
    return HANDLERS[name](window, ...v.parse(REQUEST_SCHEMAS[name], args));
  });
}
