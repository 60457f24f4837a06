import { app, type BrowserWindow, dialog } from 'electron';
import { PRODUCT_NAME } from '../../shared/base/words';
import { isWindowListening, stopTelling, tellWindow } from '../ipc/events';
import { announcePack, packOpener } from '../library/open-pack';
import { FIRST_PACK } from '../library/recent-list';
import { Failures } from './failures';
import { PAGE_URL } from './pages';
import { errorFile, recordError } from './unexpected-errors';

/** The page's script reports in before the page has finished loading, so this is generous. */
const PATIENCE = 3000;

/** Loads the page, and loads it again if its process dies. */
export function keepPageAlive(window: BrowserWindow): void {
  const deaths = new Failures();
  let timer: NodeJS.Timeout | undefined;

  function load(): void {
    if (window.isDestroyed()) return;
    stopTelling();
    announcePack();
    window.loadURL(PAGE_URL).catch((error) => recordError(`The window did not load: ${error}`));
  }

  async function askWhatToDo(message: string): Promise<void> {
    const { response } = await dialog.showMessageBox(window, {
      type: 'error',
      title: PRODUCT_NAME,
      message,
      detail: `The details are in ${errorFile()}`,
      // The open pack may be the cause, and would come back at every start.
      buttons: ['Quit', `Open ${FIRST_PACK.title}`, 'Try Again'],
      cancelId: 0,
      defaultId: 2,
      noLink: true,
    });
    if (response === 0) return app.quit();
    if (response === 1) await packOpener.open({ source: FIRST_PACK.source });
    deaths.forget();
    load();
  }

  window.webContents.on('render-process-gone', (_event, { reason, exitCode }) => {
    clearTimeout(timer);
    stopTelling();
    recordError(`The window's process ended: ${reason}, with code ${exitCode}.`);
    if (deaths.isOneTooMany(Date.now())) return void askWhatToDo('The window keeps stopping.');
    // Loading from within this event can crash the main process.
    timer = setTimeout(() => {
      load();
      tellWindow('problem', 'The window stopped unexpectedly, and was opened again.');
    });
  });
  window.webContents.on('did-finish-load', () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (isWindowListening()) return;
      recordError("The window's script did not start.");
      void askWhatToDo('The window could not start. Installing the app again may help.');
    }, PATIENCE);
  });
  window.on('close', () => clearTimeout(timer));
  load();
}
