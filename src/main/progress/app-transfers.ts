import { basename } from 'node:path';
import { app, type BrowserWindow, type FileFilter } from 'electron';
import type { Report } from '../../shared/app/bridge';
import { fail, ok, type Result } from '../../shared/base/result';
import type { Message } from '../../shared/messages/message';
import { t, textOf } from '../../shared/messages/text';
import { emptyRecord } from '../../shared/progress/progress';
import { type ProgressTask, type Tally, withFavourite } from '../../shared/progress/revisions';
import type { Board } from '../../shared/sokoban/board';
import { puzzleOf } from '../../shared/sokoban/identity';
import { parseLevel } from '../../shared/sokoban/level';
import { askWhereToSave, askWhichToOpen } from '../files/file-dialogs';
import { exportNameFor } from '../files/file-names';
import { withFateOfOldFile } from '../files/users-file';
import { events, log, showingProgress } from '../ipc/events';
import { type JobOptions, jobs } from '../jobs/host';
import { appLibrary, showRevision } from '../library/app-library';
import { chosenEncoding, pathOfSource, type ReadPack } from '../library/pack-sources';
import { settings } from '../settings/settings';
import { progressStore } from './app-progress';
import type { StoredProgress } from './export';
import { exportOrder } from './export-all';

// Progress moving in and out for the window. It is loaded when first used.

const EXPORT_FILTERS = {
  sok: (): FileFilter => ({ name: t('filterSokWithSolutions'), extensions: ['sok', 'xsb', 'txt'] }),
  xml: (): FileFilter => ({ name: t('filterXml'), extensions: ['xml', 'slc'] }),
};

async function storedProgress(): Promise<StoredProgress> {
  await progressStore.flush();
  return { folder: progressStore.folder, unsaved: progressStore.unsaved };
}

export async function reviseProgress(task: ProgressTask, options: JobOptions): Promise<Result<Tally>> {
  const isCut = task.task === 'reset' || task.task === 'undo';
  await progressStore.flush();
  if (isCut) await progressStore.forget();
  const input = task.task === 'reset' ? { ...task, source: pathOfSource(task.source) } : task;
  const setting = { dataFolder: app.getPath('userData'), encodings: settings.values.encodings };
  const tally = await jobs.run('progressTask', { ...input, ...setting }, options);
  if (task.task === 'survey') return tally;
  // A flush merges what was imported into the level in play.
  await (isCut ? progressStore.forget() : progressStore.flush());
  if (events.isListening) events.tell('progressRevised', { isCut });
  await showRevision();
  return tally;
}

export async function setFavourite(board: Board, isFavourite: boolean): Promise<void> {
  const level = parseLevel(board);
  if (!level.ok) return;
  const record = await progressStore.absorb(
    withFavourite(emptyRecord(puzzleOf(level.value).board), isFavourite),
  );
  // The other choice was made on a computer whose clock is ahead.
  if (record && record.favourite?.isSet !== isFavourite)
    await progressStore.absorb(withFavourite(record, isFavourite));
}

export async function exportPack(
  window: BrowserWindow,
  pack: Pick<ReadPack, 'source' | 'serialized'> | null,
  format: 'sok' | 'xml',
): Promise<Report> {
  if (!pack) return ok(null);
  const { serialized } = pack;
  const { title, encodingDoubt } = serialized.header;
  // A guess leaves nothing out.
  const warnings = serialized.header.warnings.slice(encodingDoubt === 'guessed' ? 1 : 0);
  const source = pathOfSource(pack.source);
  const path = await askWhereToSave(window, t('menuExportPack'), exportNameFor(title, format, source), [
    EXPORT_FILTERS[format](),
  ]);
  if (!path) return ok(null);
  const file = basename(path);
  const stored = await storedProgress();
  const written = await showingProgress('saving', path, () =>
    jobs.run('exportPack', { serialized, path, stored }),
  );
  if (!written.ok) return fail({ code: 'couldNotWrite', file, cause: written.error });
  const { losses, oldCopy } = written.value;
  for (const loss of losses) log('warning', textOf(loss));
  const [isUnread, isUnfit] = [warnings.length > 0, losses.length > 0];
  if (isUnread) log('warning', t('exportLacksUnread', { warnings: warnings.length, file }));
  const missing = isUnread ? (isUnfit ? 'both' : 'unread') : isUnfit && 'unfit';
  const done: Message = missing ? { code: 'exportedWithout', file, missing } : { code: 'fileSaved', file };
  return ok(withFateOfOldFile(done, oldCopy));
}

export async function exportPackAt(window: BrowserWindow, source: string): Promise<Report> {
  const path = pathOfSource(source);
  const read = await jobs.run('readPack', { path, encoding: chosenEncoding(source) });
  return read.ok
    ? exportPack(window, { source, serialized: read.value }, 'sok')
    : fail({ code: 'couldNotOpen', file: basename(path), cause: read.error });
}

export async function exportEverything(window: BrowserWindow): Promise<Report> {
  const [folder] = await askWhichToOpen(window, t('exportAllTitle'), ['openDirectory', 'createDirectory']);
  if (!folder) return ok(null);
  const exported = await showingProgress('saving', folder, async (onUpdate) => {
    const { library } = await appLibrary();
    await library.refreshPacks();
    return jobs.run('exportAll', await exportOrder(library.packs, folder, await storedProgress()), {
      onUpdate,
    });
  });
  if (!exported.ok) return fail({ code: 'exportAllFailed', cause: exported.error });
  const { files, oldCopies, warnings } = exported.value;
  for (const copy of oldCopies) log('info', t('exportKeptOld', { copy }));
  for (const { path, reason } of warnings) log('warning', t('aboutFile', { path, reason }));
  const remarks = oldCopies.length + warnings.length;
  return ok({ code: 'exportAllDone', files: files.length, folder: basename(folder), remarks });
}
