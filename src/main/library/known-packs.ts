import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import { t } from '../../shared/messages/text';
import { settings } from '../settings/settings';
import { KEPT_PACKS, type RecentPack, withFirstPack } from './recent-list';

let announceChange = (): void => {};

/** The latest first. */
export function recentPacks(): readonly RecentPack[] {
  return withFirstPack(settings.values.recentPacks);
}

export function onRecentPacksChanged(listener: () => void): void {
  announceChange = listener;
}

export function clearRecentPacks(): void {
  changeRecentPacks(() => settings.update({ recentPacks: [] }));
  app.clearRecentDocuments();
}

export function changeRecentPacks(change: () => void): void {
  const listed = (): string => JSON.stringify(recentPacks().map(({ source, title }) => [source, title]));
  const before = listed();
  change();
  // Building the menu again is slow, and at most starts the same pack is first already.
  if (listed() !== before) announceChange();
}

export function keptPacks(): { source: string; title: string }[] {
  const all = Object.entries(KEPT_PACKS).map(([name, title]) => ({
    source: join(app.getPath('userData'), name),
    title: t(title),
  }));
  return all.filter(({ source }) => existsSync(source));
}
