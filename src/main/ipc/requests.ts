import { BrowserWindow, clipboard, ipcMain } from 'electron';
import * as v from 'valibot';
import { type Answer, REQUEST_NAMES, type RequestName, type Requests } from '../../shared/app/bridge';
import { fail } from '../../shared/base/result';
import { SHIPPED_PACKS } from '../../shared/packs/bundled-packs';
import { askBeforeClosing, keptDraft } from '../editor/kept-draft';
import { cancelJob, runJobFor } from '../jobs/for-window';
import { jobs } from '../jobs/host';
import { keptPacks } from '../library/kept-pack-list';
import { recentPacks } from '../library/known-packs';
import { openPackWith, packOpener, rememberLevel, reopenPack } from '../library/open-pack';
import { exportPack, showOpenDialog } from '../library/pack-dialogs';
import { copyPng, savePicture } from '../print/pictures';
import { exportPdf, print } from '../print/printing';
import { progressStore } from '../progress/app-progress';
import { backUpProgress, mergeProgressBackup } from '../progress/backup-dialogs';
import { settings } from '../settings/settings';
import { preferencesSchema } from '../settings/settings-schema';
import { keepSkin, keptSkin, readSkin } from '../settings/skins';
import { about } from '../window/about';
import { applyTextSize, applyTheme } from '../window/appearance';
import { refreshMenu, setDisabledCommands } from '../window/menu';
import { PAGE_URL } from '../window/pages';
import { answerClosing } from '../window/quitting';
import { reportUnexpected } from '../window/unexpected-errors';
import { eventsSent, startTelling } from './events';
import { log, logEntries } from './log';
import { REQUEST_SCHEMAS } from './request-schemas';

type Reply<Name extends RequestName> = ReturnType<Requests[Name]>;
type Handlers = {
  [Name in RequestName]: (
    window: BrowserWindow,
    ...args: Parameters<Requests[Name]>
  ) => Reply<Name> | Promise<Reply<Name>>;
};

/** Those that need the file formats load them when first asked, which the start has no time for. */
const HANDLERS: Handlers = {
  async ready(window) {
    const skin = await keptSkin();
    startTelling(window.webContents);
    return {
      preferences: v.parse(preferencesSchema, settings.values),
      log: logEntries(),
      hasUnsavedDraft: keptDraft.hasUnsaved,
      skin,
    };
  },
  showOpenDialog,
  openPack: (_window, source, level) => packOpener.open({ source, level: level ? String(level) : null }),
  async openClipboardBoards() {
    const turn = packOpener.takeTurn();
    return (await import('../library/kept-packs')).openClipboardBoards(turn);
  },
  cancelOpening: () => packOpener.cancel(),
  reopenPack: (_window, packId, encoding) => reopenPack(packId, encoding),
  knownPacks: () => [...SHIPPED_PACKS, ...keptPacks(), ...recentPacks()],
  readLevels: (_window, packId, batch) => openPackWith(packId)?.parcel.batches[batch] ?? null,
  async readMarks(_window, packId) {
    const parcel = openPackWith(packId)?.parcel;
    await progressStore.flush();
    return parcel
      ? jobs.run('markPack', { parcel, progressFolder: progressStore.folder })
      : fail('another pack is open');
  },
  rememberLevel: (_window, packId, level) => rememberLevel(packId, level),
  exportPack,
  loadProgress: (_window, board, visit) => progressStore.load(board, visit),
  saveProgress: (_window, record, visit) => progressStore.save(record, visit),
  backUpProgress,
  mergeBackup: mergeProgressBackup,
  runJob: runJobFor,
  cancelJob: (_window, id) => cancelJob(id),
  async openGenerated(_window, board, title) {
    const turn = packOpener.takeTurn();
    return (await import('../library/kept-packs')).openGenerated(board, title, turn);
  },
  saveDraft: async (window, request) => (await import('../editor/saving')).saveDraft(window, request),
  keepDraft: (_window, json) => keptDraft.keep(json),
  recoverDraft: () => keptDraft.recover(),
  askBeforeClosing,
  answerClosing,
  setPreferences(window, changes) {
    settings.update(changes);
    refreshMenu();
    if (changes.theme) applyTheme();
    if (changes.textSize) applyTextSize(window);
  },
  readSkin,
  keepSkin: (_window, file) => keepSkin(file),
  setDisabledCommands: (_window, ids) => setDisabledCommands(ids),
  // These two return promises from Electron 44 on, and plain values before.
  readClipboard: async () => await clipboard.readText(),
  writeClipboard: async (_window, text) => await clipboard.writeText(text),
  editText: (window, edit) => window.webContents[edit](),
  print,
  exportPdf,
  savePicture,
  copyPng: (_window, content) => copyPng(content),
  log: (_window, severity, text) => log(severity, text),
  reportUnexpected: (_window, message, details) => reportUnexpected(message, details),
  about,
};

export function answerRequests(): void {
  for (const name of REQUEST_NAMES) answer(name);
}

function answer<Name extends RequestName>(name: Name): void {
  ipcMain.handle(name, async (event, ...args: unknown[]): Promise<Answer> => {
    const window = BrowserWindow.fromWebContents(event.sender);
    if (!window || event.senderFrame?.url !== PAGE_URL)
      throw new Error(`Refused ${name}: it is not from the app's page`);
    const value = await HANDLERS[name](window, ...v.parse(REQUEST_SCHEMAS[name], args));
    return { value, eventsBefore: eventsSent() };
  });
}
