import { app, type BrowserWindow, dialog } from 'electron';
import { PRODUCT_NAME } from '../../shared/base/words';
import { t, textOf } from '../../shared/messages/text';
import { keptDraft } from '../editor/kept-draft';
import { events } from '../ipc/events';
import { progressStore } from '../progress/app-progress';
import { settings } from '../settings/settings';

/** False once the system is ending the app, when no one is there to answer. */
let canAsk = true;
/** Whether the closing that is being asked about is part of a quit, which on macOS it need not be. */
let isQuitting = false;

/** A window with unsaved edits stays open until its page has asked about them. */
export function guardClosing(window: BrowserWindow): void {
  window.on('close', (event) => {
    if (!canAsk || !events.isListening || !keptDraft.hasUnsaved) return;
    event.preventDefault();
    events.tell('command', 'closeWindow');
  });
  // At a logout Windows sends no signal, and ends the app as soon as this is answered, unless it is held up.
  window.on('query-session-end', (event) => {
    event.preventDefault();
    quitWithoutAsking();
  });
}

function quitWithoutAsking(): void {
  canAsk = false;
  app.quit();
}

export function answerClosing(window: BrowserWindow, mayClose: boolean): void {
  if (!mayClose) isQuitting = false;
  else if (isQuitting) app.quit();
  else window.close();
}

/** The window sends its last changes as it closes, and the app waits until they are written. */
export function guardQuitting(): void {
  app.on('before-quit', () => {
    isQuitting = true;
  });
  let state: 'running' | 'saving' | 'done' = 'running';
  app.on('will-quit', (event) => {
    if (state === 'done') return;
    event.preventDefault();
    if (state === 'saving') return;
    state = 'saving';
    void Promise.all([saveOrAsk(), keptDraft.written, settings.flush()]).finally(() => {
      state = 'done';
      // Not at once: Electron ignores a quit that comes while it is still dealing with this one.
      setImmediate(() => app.quit());
    });
  });
  // Libraries that tidy up on a signal replace Electron's own handling, and would end the app on the spot.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, quitWithoutAsking);
}

async function saveOrAsk(): Promise<void> {
  let detail = t('quitAdvice');
  for (await progressStore.flush(); canAsk && progressStore.unsaved.length > 0; await progressStore.flush()) {
    const { response } = await dialog.showMessageBox({
      type: 'warning',
      title: PRODUCT_NAME,
      message: t('quitUnsaved', { levels: progressStore.unsaved.length }),
      detail,
      buttons: [t('answerQuitUnsaved'), t('answerBackUp'), t('answerTryAgain')],
      defaultId: 2,
      cancelId: 2,
      noLink: true,
    });
    const backup =
      response === 1 ? await (await import('../progress/app-backup')).backUpProgress(null) : null;
    if (response === 0 || (backup?.ok && backup.value)) return;
    if (backup && !backup.ok) detail = textOf(backup.error);
  }
}
