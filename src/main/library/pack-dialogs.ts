import { basename } from 'node:path';
import type { BrowserWindow, FileFilter } from 'electron';
import type { Report } from '../../shared/app/bridge';
import { fail, ok } from '../../shared/base/result';
import type { Message } from '../../shared/messages/message';
import { t, textOf } from '../../shared/messages/text';
import { askWhatToOpen, askWhereToSave, askWhichToOpen } from '../files/file-dialogs';
import { exportNameFor } from '../files/file-names';
import { withFateOfOldFile } from '../files/users-file';
import { log, showingProgress } from '../ipc/events';
import { jobs } from '../jobs/host';
import { progressStore } from '../progress/app-progress';
import { openPackWith, packOpener } from './open-pack';
import { pathOfSource } from './pack-sources';

const EXTENSIONS = ['xml', 'slc', 'sok', 'xsb', 'txt', 'gz', 'zip', 'pack'];
const EXPORT_FILTERS = {
  sok: (): FileFilter => ({ name: t('filterSokWithSolutions'), extensions: ['sok', 'xsb', 'txt'] }),
  xml: (): FileFilter => ({ name: t('filterXml'), extensions: ['xml', 'slc'] }),
};

function packFilters(): FileFilter[] {
  // Linux matches by case.
  const extensions = [...EXTENSIONS, ...EXTENSIONS.map((extension) => extension.toUpperCase())];
  return [
    { name: t('filterPacks'), extensions },
    { name: t('filterAll'), extensions: ['*'] },
  ];
}

/** Empty if the player cancels. */
export function askForPaths(window: BrowserWindow, kind: 'files' | 'folder'): Promise<string[]> {
  return kind === 'files'
    ? askWhichToOpen(window, t('addFilesTitle'), ['openFile', 'multiSelections'], packFilters())
    : askWhichToOpen(window, t('addFolderTitle'), ['openDirectory']);
}

export async function showOpenDialog(window: BrowserWindow, kind: 'file' | 'folder'): Promise<void> {
  const path = await (kind === 'file'
    ? askWhatToOpen(window, t('openPackTitle'), packFilters())
    : askWhatToOpen(window, t('openFolderTitle')));
  if (path) await packOpener.open({ source: path });
}

export async function exportPack(
  window: BrowserWindow,
  packId: number,
  format: 'sok' | 'xml',
): Promise<Report> {
  const pack = openPackWith(packId);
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
  await progressStore.flush();
  const written = await showingProgress('saving', path, () =>
    jobs.run('exportPack', {
      serialized,
      path,
      stored: { folder: progressStore.folder, unsaved: progressStore.unsaved },
    }),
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
