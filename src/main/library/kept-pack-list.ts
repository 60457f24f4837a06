import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';

/** Packs that grow with the player's data: their titles, by file name. */
export const KEPT_PACKS = {
  'pasted-levels.sok': 'Pasted Levels',
  'generated-levels.sok': 'Generated Levels',
};

export function keptPacks(): { source: string; title: string }[] {
  const all = Object.entries(KEPT_PACKS).map(([name, title]) => ({
    source: join(app.getPath('userData'), name),
    title,
  }));
  return all.filter(({ source }) => existsSync(source));
}
