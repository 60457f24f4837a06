import { basename, dirname, join } from 'node:path';
import { app, type BrowserWindow, dialog } from 'electron';
import type { OpenedPack } from '../shared/bridge';
import { count, quote } from '../shared/words';
import { tellWindow } from './events';
import type { LaunchArguments } from './launch-arguments';
import { log, reportProblem } from './log';
import { readPack } from './read-pack';
import { BUNDLED, FIRST_PACK } from './recent-list';
import { addRecentPack } from './recent-packs';
import { settings, updateSettings } from './settings';

const LOGGED_WARNINGS = 50;

let current: Omit<OpenedPack, 'levelNumber'> | null = null;

/** For a new page, after the window's process has died or, on macOS, the window was closed. */
export function showPackAgain(): void {
  if (current) tellWindow('packOpened', { ...current, levelNumber: settings().lastLevel });
}

/** Opens what was asked for; failing that, what was open last; failing that, the first pack. */
export async function openAtStart({ file, level }: LaunchArguments): Promise<void> {
  if (file && (await openPack(file, level))) return;
  const { lastFile } = settings();
  const wantedLevel = file ? null : level;
  if (lastFile && (await openPack(lastFile, wantedLevel))) return;
  await openPack(FIRST_PACK.source, wantedLevel);
}

export async function showOpenDialog(window: BrowserWindow): Promise<void> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title: 'Open a Pack',
    defaultPath: settings().lastFolder ?? app.getPath('documents'),
    filters: [
      { name: 'Sokoban packs', extensions: ['xml', 'slc', 'XML', 'SLC'] },
      { name: 'All files', extensions: ['*'] },
    ],
    properties: ['openFile'],
  });
  if (filePaths[0]) await openPack(filePaths[0]);
}

/** Says whether the pack opened. If not, the player is told why, and the game in progress stays. */
export async function openPack(source: string, level: string | null = null): Promise<boolean> {
  const isBundled = source.startsWith(BUNDLED);
  const path = isBundled ? join(app.getAppPath(), 'levels', source.slice(BUNDLED.length)) : source;
  const read = await readPack(path);
  if (!read.ok) {
    reportProblem(`Could not open ${basename(path)}: ${read.error}.`);
    return false;
  }
  const pack = read.value;
  log('info', `Opened ${isBundled ? pack.title : path}: ${count(pack.levels.length, 'level')}.`);
  for (const warning of pack.warnings.slice(0, LOGGED_WARNINGS)) log('warning', warning);
  if (pack.warnings.length > LOGGED_WARNINGS)
    log('warning', `And ${count(pack.warnings.length - LOGGED_WARNINGS, 'more warning')}.`);

  const { lastFile, lastLevel } = settings();
  const isLevelInPack =
    /^\d+$/.test(level ?? '') && Number(level) >= 1 && Number(level) <= pack.levels.length;
  const resumed = source === lastFile ? Math.min(lastLevel, pack.levels.length) : 1;
  const levelNumber = isLevelInPack ? Number(level) : resumed;
  updateSettings({
    lastFile: source,
    lastLevel: levelNumber,
    ...(isBundled ? {} : { lastFolder: dirname(path) }),
  });
  current = { pack, isBundled };
  tellWindow('packOpened', { ...current, levelNumber });
  addRecentPack({ source, title: pack.title });
  if (level !== null && !isLevelInPack) {
    reportProblem(
      `There is no level ${quote(level)}: ${basename(path)} has ${count(pack.levels.length, 'level')}.`,
    );
  }
  return true;
}
