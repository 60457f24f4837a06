import { isDeepStrictEqual } from 'node:util';
import { MAX_RECENT_PACKS } from '../library/recent-list';
import type { Settings } from './settings-schema';

/** Where the window is, and what it shows. */
const OF_THIS_WINDOW: (keyof Settings)[] = ['windowBounds', 'windowMaximized', 'lastFile', 'lastLevel'];

/** What `theirs` changes in `ours`: it fills in what is still as by default, and adds to the lists. */
export function settingsGained(ours: Settings, theirs: Settings, defaults: Settings): Partial<Settings> {
  const names = (Object.keys(defaults) as (keyof Settings)[]).filter(
    (name) => !OF_THIS_WINDOW.includes(name) && isDeepStrictEqual(ours[name], defaults[name]),
  );
  return {
    ...Object.fromEntries(names.map((name) => [name, theirs[name]])),
    recentPacks: joined(ours.recentPacks, theirs.recentPacks).slice(0, MAX_RECENT_PACKS),
    encodings: joined(ours.encodings, theirs.encodings),
    macros: [
      ...ours.macros,
      ...theirs.macros.filter(({ lurd }) => !ours.macros.some((own) => own.lurd === lurd)),
    ],
  };
}

function joined<Entry extends { source: string }>(ours: Entry[], theirs: Entry[]): Entry[] {
  const known = new Set(ours.map(({ source }) => source));
  return [...ours, ...theirs.filter(({ source }) => !known.has(source))];
}
