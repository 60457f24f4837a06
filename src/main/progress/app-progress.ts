import { basename, join } from 'node:path';
import { app, type BrowserWindow, dialog } from 'electron';
import type { Report } from '../../shared/app/bridge';
import { fail, ok } from '../../shared/base/result';
import { count, figure } from '../../shared/base/words';
import { plain } from '../../shared/messages/message';
import { textOf } from '../../shared/messages/text';
import { askWhatToOpen, askWhereToSave } from '../files/file-dialogs';
import { fateOfOldFile } from '../files/users-file';
import { events, log, reportProblem } from '../ipc/events';
import { mergeBackup, type Tally, writeBackup } from './backup';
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
  merged: (before, after) => events.tell('progressMerged', { before, after }),
  failing(cause) {
    const text = `Your progress cannot be saved: ${cause}. You can play on, and saving resumes when it can.`;
    log('error', text);
    events.tell('savingProblem', text);
  },
  recovered() {
    log('info', 'Your progress is being saved again.');
    events.tell('savingProblem', null);
  },
});

const FILTERS = [{ name: 'Progress backup', extensions: ['json'] }];

export async function backUpProgress(window: BrowserWindow | null): Promise<Report> {
  const name = `Sokoban progress ${new Date().toISOString().slice(0, 'yyyy-mm-dd'.length)}.json`;
  const path = await askWhereToSave(window, 'Back Up Progress', name, FILTERS);
  if (!path) return ok(null);
  const tally = await writeBackup(progressStore, path);
  return tally.ok
    ? describe(tally.value, 'Backed up', `to ${basename(path)}${fateOfOldFile(tally.value.oldCopy)}`)
    : fail(plain(`Could not write ${basename(path)}: ${textOf(tally.error)}.`));
}

export async function mergeProgressBackup(window: BrowserWindow): Promise<Report> {
  const path = await askWhatToOpen(window, 'Merge a Backup', FILTERS);
  if (!path) return ok(null);
  const tally = await mergeBackup(progressStore, path, (deleted) => askToRestore(window, deleted));
  return tally.ok
    ? describe(tally.value, 'Merged', `from ${basename(path)}`)
    : fail(plain(`Could not merge ${basename(path)}: ${textOf(tally.error)}.`));
}

function describe({ levels, skipped }: Tally, verb: string, place: string): Report {
  const done = `${verb} the progress of ${count(levels, 'level')} ${place}`;
  for (const cause of new Set(skipped)) log('warning', `A record was left out: ${cause}.`);
  return skipped.length === 0
    ? ok(done)
    : fail(plain(`${done}, but left out ${count(skipped.length, 'record')}. View > Log says why.`));
}

async function askToRestore(window: BrowserWindow, deleted: number): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    title: 'Bring Them Back?',
    message: `Since this backup, you have deleted ${figure(deleted)} of the solutions, bookmarks and markings in it.`,
    buttons: ['Leave Deleted', 'Bring Back'],
    cancelId: 0,
    noLink: true,
  });
  return response === 1;
}
