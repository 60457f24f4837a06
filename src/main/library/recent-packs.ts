import { app } from 'electron';
import { shorten } from '../../shared/base/words';
import { BUNDLED } from '../../shared/packs/bundled-packs';
import { settings, updateSettings } from '../settings/settings';
import { type RecentPack, withFirstPack, withLatest } from './recent-list';

const LONGEST_TITLE = 60;

let announceChange = (): void => {};

/** The latest first. */
export function recentPacks(): readonly RecentPack[] {
  return withFirstPack(settings().recentPacks);
}

export function onRecentPacksChanged(listener: () => void): void {
  announceChange = listener;
}

export function addRecentPack({ source, title, level }: RecentPack): void {
  store(withLatest(settings().recentPacks, { source, title: shorten(title, LONGEST_TITLE), level }));
  // For the Dock on macOS and the jump list on Windows.
  if (!source.startsWith(BUNDLED)) app.addRecentDocument(source);
}

export function clearRecentPacks(): void {
  store([]);
  app.clearRecentDocuments();
}

function store(packs: RecentPack[]): void {
  const listed = (): string => JSON.stringify(recentPacks().map(({ source, title }) => [source, title]));
  const before = listed();
  updateSettings({ recentPacks: packs });
  // Building the menu again is slow, and at most starts the same pack is first already.
  if (listed() !== before) announceChange();
}
