import { basename } from 'node:path';
import type { BrowserWindow } from 'electron';
import type { Report } from '../shared/bridge';
import { fail, ok } from '../shared/result';
import { askWhatToOpen, askWhereToSave } from './file-dialogs';
import { fileNameFor } from './file-names';
import { runJob } from './jobs/host';
import { log } from './log';
import { openPack, parcelOf } from './packs';
import { progressStore } from './progress/app-store';

const EXTENSIONS = ['xml', 'slc', 'sok', 'xsb', 'txt', 'gz', 'zip', 'pack'];
const OPEN_FILTERS = [
  // Linux matches by case.
  {
    name: 'Sokoban packs',
    extensions: [...EXTENSIONS, ...EXTENSIONS.map((extension) => extension.toUpperCase())],
  },
  { name: 'All files', extensions: ['*'] },
];
const EXPORT_FILTERS = {
  sok: [{ name: 'SOK, with solutions', extensions: ['sok', 'xsb', 'txt'] }],
  xml: [{ name: 'Sokoban Pro XML', extensions: ['xml', 'slc'] }],
};

export async function showOpenDialog(window: BrowserWindow, kind: 'file' | 'folder'): Promise<void> {
  const path = await (kind === 'file'
    ? askWhatToOpen(window, 'Open a Pack', OPEN_FILTERS)
    : askWhatToOpen(window, 'Open a Folder'));
  if (path) await openPack(path);
}

export async function exportPack(
  window: BrowserWindow,
  packId: number,
  format: 'sok' | 'xml',
): Promise<Report> {
  const parcel = parcelOf(packId);
  const path =
    parcel &&
    (await askWhereToSave(
      window,
      'Export Pack',
      fileNameFor(parcel.header.title, format),
      EXPORT_FILTERS[format],
    ));
  if (!parcel || !path) return ok(null);
  await progressStore.flush();
  const written = await runJob('exportPack', { parcel, path, progressFolder: progressStore.folder });
  if (!written.ok) return fail(`Could not write ${basename(path)}: ${written.error}.`);
  const { losses } = written.value;
  for (const loss of losses) log('warning', loss);
  return ok(
    `Saved ${basename(path)}${losses.length > 0 ? ', without what its format cannot hold: see View > Log' : ''}`,
  );
}
