import { basename } from 'node:path';
import type { BrowserWindow } from 'electron';
import type { Report } from '../../shared/app/bridge';
import { fail, ok } from '../../shared/base/result';
import { count } from '../../shared/base/words';
import { plain } from '../../shared/messages/message';
import { textOf } from '../../shared/messages/text';
import { askWhatToOpen, askWhereToSave } from '../files/file-dialogs';
import { exportNameFor } from '../files/file-names';
import { fateOfOldFile } from '../files/users-file';
import { log, showingProgress } from '../ipc/events';
import { jobs } from '../jobs/host';
import { progressStore } from '../progress/app-progress';
import { openPackWith, packOpener } from './open-pack';
import { pathOfSource } from './pack-sources';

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
  const path = await askWhereToSave(
    window,
    'Export Pack',
    exportNameFor(title, format, source),
    EXPORT_FILTERS[format],
  );
  if (!path) return ok(null);
  const name = basename(path);
  await progressStore.flush();
  const written = await showingProgress('saving', path, () =>
    jobs.run('exportPack', { serialized, path, progressFolder: progressStore.folder }),
  );
  if (!written.ok) return fail(plain(`Could not write ${name}: ${textOf(written.error)}.`));
  const { losses, oldCopy } = written.value;
  for (const loss of losses) log('warning', textOf(loss));
  if (warnings.length > 0)
    log(
      'warning',
      `The pack opened with ${count(warnings.length, 'warning')}: what was left out then is not in ${name}.`,
    );
  const missing = [
    ...(warnings.length > 0 ? ['what could not be read'] : []),
    ...(losses.length > 0 ? ['what its format cannot hold'] : []),
  ];
  const without = missing.length > 0 ? `, without ${missing.join(' or ')}: see View > Log` : '';
  return ok(`Saved ${name}${without}${fateOfOldFile(oldCopy)}`);
}
