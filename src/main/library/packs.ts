import { basename, dirname } from 'node:path';
import { app } from 'electron';
import { count, quote } from '../../shared/base/words';
import { BUNDLED } from '../../shared/packs/bundled-packs';
import type { PackParcel } from '../../shared/packs/pack-parcel';
import { stampOf } from '../files/file-stamp';
import { tellWindow } from '../ipc/events';
import { log, reportProblem } from '../ipc/log';
import { settings, updateSettings } from '../settings/settings';
import type { LaunchArguments } from '../window/launch-arguments';
import { chosenEncoding } from './chosen-encodings';
import { pathOfSource, readSource } from './pack-sources';
import { FIRST_PACK } from './recent-list';
import { addRecentPack, recentPacks } from './recent-packs';

const LOGGED_WARNINGS = 50;

interface ReadPack {
  source: string;
  /** From before the file was read, so that a change made during the reading is noticed too. */
  stamp: string | null;
  parcel: PackParcel;
}

/** `id` tells this opening from the others, so that the window never gets the levels of a later one. */
let current: (ReadPack & { id: number }) | null = null;
let reading = new AbortController();

export function currentPack(): { id: number; source: string } | null {
  return current;
}

export function parcelOf(packId: number): PackParcel | null {
  return current?.id === packId ? current.parcel : null;
}

/** Also for a new page, after the window's process has died or, on macOS, the window was closed. */
export function announcePack(isResumed = true): void {
  if (!current) return;
  const { id, source, stamp, parcel } = current;
  tellWindow('packOpened', {
    id,
    source,
    stamp,
    header: parcel.header,
    batchCount: parcel.batches.length,
    levelNumber: settings().lastLevel,
    isBundled: source.startsWith(BUNDLED),
    chosenEncoding: chosenEncoding(source)?.label ?? null,
    isResumed,
  });
}

/** Opens what was asked for; failing that, what was open last; failing that, the first pack. */
export async function openAtStart({ file, level }: LaunchArguments): Promise<void> {
  const { lastFile } = settings();
  for (const source of new Set([file, lastFile, FIRST_PACK.source])) {
    if (source && !current) await openPack(source, source === file || !file ? level : null, source !== file);
  }
}

/** If the pack does not open, the player is told why, and the game in progress stays. */
export async function openPack(
  source: string,
  level: string | null = null,
  isResumed = false,
): Promise<void> {
  cancelOpening();
  reading = new AbortController();
  const { signal } = reading;
  const stamp = source.startsWith(BUNDLED) ? null : stampOf(source);
  const parcel = await readSource(source, signal);
  if (signal.aborted) return;
  if (parcel.ok) showPack({ source, stamp, parcel: parcel.value }, level, isResumed);
  else reportProblem(`Could not open ${basename(pathOfSource(source))}: ${parcel.error}.`);
}

export function cancelOpening(): void {
  reading.abort();
}

/** `level` is as it was typed. Without one, a pack opens where it was left. */
export function showPack(pack: ReadPack, level: string | null, isResumed = false): void {
  const { source, parcel } = pack;
  const { header, levelCount } = parcel;
  const isBundled = source.startsWith(BUNDLED);
  log('info', `Opened ${isBundled ? header.title : source}: ${count(levelCount, 'level')}.`);
  for (const warning of header.warnings.slice(0, LOGGED_WARNINGS)) log('warning', warning);
  const unlogged = header.warnings.length - LOGGED_WARNINGS;
  if (unlogged > 0) log('warning', `And ${count(unlogged, 'more warning')}.`);

  const isLevelInPack = /^\d+$/.test(level ?? '') && Number(level) >= 1 && Number(level) <= levelCount;
  const lastLevel = isLevelInPack ? Number(level) : Math.min(levelLeftAt(source), levelCount);
  const isUsersFile = !isBundled && dirname(source) !== app.getPath('userData');
  addRecentPack({ source, title: header.title, level: lastLevel });
  updateSettings({ lastFile: source, lastLevel, ...(isUsersFile ? { lastFolder: dirname(source) } : {}) });
  current = { id: (current?.id ?? 0) + 1, ...pack };
  announcePack(isResumed);
  if (level !== null && !isLevelInPack) {
    reportProblem(
      `There is no level ${quote(level)}: ${basename(pathOfSource(source))} has ${count(levelCount, 'level')}.`,
    );
  }
}

export function rememberLevel(packId: number, level: number): void {
  if (current?.id !== packId) return;
  const { source } = current;
  const packs = settings().recentPacks.map((pack) => (pack.source === source ? { ...pack, level } : pack));
  updateSettings({ lastLevel: level, recentPacks: packs });
}

function levelLeftAt(source: string): number {
  const { lastFile, lastLevel } = settings();
  return source === lastFile ? lastLevel : (recentPacks().find((pack) => pack.source === source)?.level ?? 1);
}
