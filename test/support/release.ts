import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * A player's home: their packs, and the data folder and the backup that the first release wrote while they were played
 * in its window. Each level's title says how. The files are never edited, since only that release can vouch for them.
 */
export const RELEASE = 'test/fixtures/release-3150479';
/** Where the stored paths say that it is. */
const HOME = '/home/player';

export const readReleaseJson = (name: string) => JSON.parse(readFileSync(join(RELEASE, name), 'utf8'));

/** Copies it into `home`, with the stored paths leading there, and gives the data folder. */
export function homeOfRelease(home: string) {
  cpSync(RELEASE, home, { recursive: true });
  const moved = (_key: string, value: unknown) =>
    typeof value === 'string' && value.startsWith(HOME) ? join(home, value.slice(HOME.length)) : value;
  for (const name of ['data/settings.json', 'data/editor-draft.json'])
    writeFileSync(join(home, name), JSON.stringify(readReleaseJson(name), moved));
  return join(home, 'data');
}
