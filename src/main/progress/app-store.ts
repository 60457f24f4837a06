import { basename, join } from 'node:path';
import { app } from 'electron';
import { tellWindow } from '../events';
import { causeOf } from '../file-errors';
import { log, reportProblem } from '../log';
import { ProgressStore } from './store';

export const progressStore = new ProgressStore(join(app.getPath('userData'), 'progress'), {
  damaged(cause, setAsideAs) {
    reportProblem(
      `The saved progress of a level was damaged (${cause}), so that level starts afresh. The file was set aside.`,
    );
    log('info', `It is now ${basename(setAsideAs)}, in ${progressStore.folder}.`);
  },
  newer() {
    reportProblem(
      'A newer version of the app saved the progress of this level. It is left as it is, and what you play here is not saved.',
    );
  },
  failing(cause) {
    const text = `Your progress cannot be saved: ${cause}. You can play on, and saving resumes when it can.`;
    log('error', text);
    tellWindow('savingProblem', text);
  },
  recovered() {
    log('info', 'Your progress is being saved again.');
    tellWindow('savingProblem', null);
  },
});

/** The window sends its last changes as it closes, and the app waits until they are written. */
export function guardProgress(): void {
  app.once('will-quit', (event) => {
    event.preventDefault();
    // Not at once: Electron ignores a quit that comes while it is still dealing with this one.
    void progressStore.flush().finally(() => setImmediate(() => app.quit()));
  });
  // Libraries that tidy up on a signal replace Electron's own handling, and would end the app on the spot.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => app.quit());
  progressStore
    .sweep()
    .catch((error) => log('warning', `Could not tidy ${progressStore.folder}: ${causeOf(error)}.`));
}
