import type { BrowserWindow, FileFilter } from 'electron';
import { t } from '../../shared/messages/text';
import { askWhatToOpen, askWhichToOpen } from '../files/file-dialogs';
import { packOpener } from './open-pack';

const EXTENSIONS = ['xml', 'slc', 'sok', 'xsb', 'txt', 'gz', 'zip', 'pack'];

function packFilters(name = t('filterPacks'), more: string[] = []): FileFilter[] {
  // Linux matches by case.
  const extensions = [...EXTENSIONS, ...more].flatMap((extension) => [extension, extension.toUpperCase()]);
  return [
    { name, extensions },
    { name: t('filterAll'), extensions: ['*'] },
  ];
}

/** Empty if the player cancels. */
export function askForPaths(
  window: BrowserWindow,
  kind: 'files' | 'folder' | 'solutions',
): Promise<string[]> {
  if (kind === 'folder') return askWhichToOpen(window, t('addFolderTitle'), ['openDirectory']);
  const [title, filters] =
    kind === 'files'
      ? [t('addFilesTitle'), packFilters()]
      : [t('importFilesTitle'), packFilters(t('filterSolutions'), ['sol', 'lurd'])];
  return askWhichToOpen(window, title, ['openFile', 'multiSelections'], filters);
}

export async function showOpenDialog(window: BrowserWindow): Promise<void> {
  const path = await askWhatToOpen(window, t('openPackTitle'), packFilters());
  if (path) await packOpener.open({ source: path });
}
