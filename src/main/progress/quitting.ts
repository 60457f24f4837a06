import { app, dialog } from 'electron';
import { count, PRODUCT_NAME } from '../../shared/words';
import { causeOf } from '../file-errors';
import { log } from '../log';
import { progressStore } from './app-store';
import { backUpProgress } from './backup-dialogs';

/** The window sends its last changes as it closes, and the app waits until they are written. */
export function guardProgress(): void {
  let canAsk = true;
  let state: 'running' | 'saving' | 'done' = 'running';
  app.on('will-quit', (event) => {
    if (state === 'done') return;
    event.preventDefault();
    if (state === 'saving') return;
    state = 'saving';
    void saveOrAsk(canAsk).finally(() => {
      state = 'done';
      // Not at once: Electron ignores a quit that comes while it is still dealing with this one.
      setImmediate(() => app.quit());
    });
  });
  // Libraries that tidy up on a signal replace Electron's own handling, and would end the app on the spot.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => {
      canAsk = false;
      app.quit();
    });
  }
  progressStore
    .sweep()
    .catch((error) => log('warning', `Could not tidy ${progressStore.folder}: ${causeOf(error)}.`));
}

async function saveOrAsk(canAsk: boolean): Promise<void> {
  let detail =
    'Make room on the disk and try again, or back your progress up somewhere else. File > Merge a Backup brings it back.';
  for (await progressStore.flush(); canAsk && progressStore.unsaved.length > 0; await progressStore.flush()) {
    const { response } = await dialog.showMessageBox({
      type: 'warning',
      title: PRODUCT_NAME,
      message: `Your progress on ${count(progressStore.unsaved.length, 'level')} could not be saved.`,
      detail,
      buttons: ['Quit Without Saving', 'Back Up…', 'Try Again'],
      defaultId: 2,
      cancelId: 2,
      noLink: true,
    });
    const backup = response === 1 ? await backUpProgress(null) : null;
    if (response === 0 || (backup?.ok && backup.value)) return;
    if (backup && !backup.ok) detail = backup.error;
  }
}
