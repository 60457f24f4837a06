import { basename } from 'node:path';
import { app, type BrowserWindow, dialog, type FileFilter } from 'electron';
import type { Report } from '../../shared/app/bridge';
import { fail, ok } from '../../shared/base/result';
import type { Message } from '../../shared/messages/message';
import { t, textOf } from '../../shared/messages/text';
import { keptDraft } from '../editor/kept-draft';
import { askWhatToOpen, askWhereToSave } from '../files/file-dialogs';
import { withFateOfOldFile } from '../files/users-file';
import { events, log, reportProblem } from '../ipc/events';
import { ContentsFile } from '../library/contents-file';
import { changeRecentPacks } from '../library/known-packs';
import { rereadKeptPack } from '../library/open-pack';
import { settings } from '../settings/settings';
import { storedForWindow } from '../settings/stored-for-window';
import { progressStore } from './app-progress';
import { mergeBackup, type Tally, writeBackup } from './backup';
import type { DataFolder } from './stored-files';

// Backups for the window. It is loaded when first used.

const filters = (): FileFilter[] => [{ name: t('filterBackup'), extensions: ['json'] }];

function dataFolder(): DataFolder {
  const path = app.getPath('userData');
  const library = new ContentsFile(path, (problem) => reportProblem(textOf(problem)));
  return {
    path,
    progress: progressStore,
    settings: {
      values: () => settings.values,
      defaults: settings.defaults,
      update: (changes) => changeRecentPacks(() => settings.update(changes)),
    },
    draft: keptDraft,
    library,
  };
}

export async function backUpProgress(window: BrowserWindow | null): Promise<Report> {
  const name = t('backupName', { date: new Date().toISOString().slice(0, 'yyyy-mm-dd'.length) });
  const path = await askWhereToSave(window, t('backUpTitle'), `${name}.json`, filters());
  if (!path) return ok(null);
  const file = basename(path);
  const tally = await writeBackup(dataFolder(), path);
  return tally.ok
    ? describe({ code: 'backedUp', file, levels: tally.value.levels }, tally.value)
    : fail({ code: 'couldNotWrite', file, cause: tally.error });
}

export async function mergeProgressBackup(window: BrowserWindow): Promise<Report> {
  const path = await askWhatToOpen(window, t('mergeTitle'), filters());
  if (!path) return ok(null);
  const [file, hadDraft] = [basename(path), keptDraft.hasUnsaved];
  const tally = await mergeBackup(dataFolder(), path, (deleted) => askToRestore(window, deleted));
  if (!tally.ok) return fail({ code: 'couldNotMerge', file, cause: tally.error });
  await rereadKeptPack();
  const hasDraft = !hadDraft && keptDraft.hasUnsaved;
  events.tell('backupMerged', { ...(await storedForWindow()), hasUnsavedDraft: hasDraft });
  return describe({ code: 'backupMerged', file, levels: tally.value.levels, hasDraft }, tally.value);
}

function describe(outcome: Message, { skipped, oldCopy }: Tally): Report {
  const done = withFateOfOldFile(outcome, oldCopy);
  for (const sentence of new Set(skipped.map(textOf))) log('warning', sentence);
  return skipped.length === 0 ? ok(done) : fail({ code: 'doneWithoutSome', done, left: skipped.length });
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
