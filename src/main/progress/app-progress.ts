import { basename, join } from 'node:path';
import { app } from 'electron';
import { tellWindow } from '../ipc/events';
import { log, reportProblem } from '../ipc/log';
import { ProgressStore } from './store';

export const progressStore = new ProgressStore(join(app.getPath('userData'), 'progress'), {
  damaged(cause, setAsideAs) {
    reportProblem(`The saved progress of a level was damaged (${cause}), and has been set aside.`);
    log('info', `It is now ${basename(setAsideAs)}, in ${progressStore.folder}.`);
  },
  unreadable(cause) {
    reportProblem(
      `The saved progress of this level could not be read: ${cause}. It is left as it is, and what you play now is added to it once it can be.`,
    );
  },
  newer() {
    reportProblem(
      'A newer version of the app saved the progress of this level. It is left as it is, and what you play here is not saved.',
    );
  },
  merged: (before, after) => tellWindow('progressMerged', { before, after }),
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
