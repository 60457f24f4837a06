import { basename, join } from 'node:path';
import { app, type BrowserWindow, dialog, type FileFilter } from 'electron';
import type { Report } from '../../shared/app/bridge';
import { fail, ok } from '../../shared/base/result';
import { t, textOf } from '../../shared/messages/text';
import { askWhatToOpen, askWhereToSave } from '../files/file-dialogs';
import { withFateOfOldFile } from '../files/users-file';
import { events, log, reportProblem } from '../ipc/events';
import { mergeBackup, type Tally, writeBackup } from './backup';
import { ProgressStore } from './store';

export const progressStore = new ProgressStore(join(app.getPath('userData'), 'progress'), {
  damaged(cause, setAsideAs) {
    reportProblem(t('progressDamaged', { cause }));
    log('info', t('progressSetAside', { file: basename(setAsideAs), folder: progressStore.folder }));
  },
  unreadable: (cause) => reportProblem(t('progressUnreadable', { cause })),
  newer: () => reportProblem(t('progressNewer')),
  merged: (before, after) => events.tell('progressMerged', { before, after }),
  failing(cause) {
    const text = t('progressFailing', { cause });
    log('error', text);
    events.tell('savingProblem', text);
  },
  recovered() {
    log('info', t('progressRecovered'));
    events.tell('savingProblem', null);
  },
});

const filters = (): FileFilter[] => [{ name: t('filterBackup'), extensions: ['json'] }];

export async function backUpProgress(window: BrowserWindow | null): Promise<Report> {
  const name = t('backupName', { date: new Date().toISOString().slice(0, 'yyyy-mm-dd'.length) });
  const path = await askWhereToSave(window, t('backUpTitle'), `${name}.json`, filters());
  if (!path) return ok(null);
  const tally = await writeBackup(progressStore, path);
  return tally.ok
    ? describe('backedUp', basename(path), tally.value)
    : fail({ code: 'couldNotWrite', file: basename(path), cause: tally.error });
}

export async function mergeProgressBackup(window: BrowserWindow): Promise<Report> {
  const path = await askWhatToOpen(window, t('mergeTitle'), filters());
  if (!path) return ok(null);
  const tally = await mergeBackup(progressStore, path, (deleted) => askToRestore(window, deleted));
  return tally.ok
    ? describe('backupMerged', basename(path), tally.value)
    : fail({ code: 'couldNotMerge', file: basename(path), cause: tally.error });
}

function describe(
  code: 'backedUp' | 'backupMerged',
  file: string,
  { levels, skipped, oldCopy }: Tally,
): Report {
  const done = withFateOfOldFile({ code, levels, file }, oldCopy);
  for (const cause of new Set(skipped.map(textOf))) log('warning', t('recordLeftOut', { cause }));
  return skipped.length === 0
    ? ok(done)
    : fail({ code: 'doneWithoutRecords', done, records: skipped.length });
}

async function askToRestore(window: BrowserWindow, deleted: number): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    title: t('restoreTitle'),
    message: t('restoreQuestion', { deleted }),
    buttons: [t('answerLeaveDeleted'), t('answerBringBack')],
    cancelId: 0,
    noLink: true,
  });
  return response === 1;
}
