import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { app, clipboard } from 'electron';
import { parsePastedBoards } from '../shared/formats/pasted-boards';
import type { Pack, PackLevel } from '../shared/sokoban/pack';
import { wrapPack } from '../shared/sokoban/pack-parcel';
import { reportProblem } from './log';
import { cancelOpening, showPack } from './packs';
import { readPack } from './read-pack';
import { writePack } from './write-pack';

const NO_LEVELS: Pack = {
  title: 'Pasted Levels',
  author: null,
  email: null,
  url: null,
  notes: '',
  levels: [],
  warnings: [],
};

/** Adds the boards on the clipboard to a pack that is kept with the player's data. False if there are none. */
export async function openClipboardBoards(): Promise<boolean> {
  const pasted = parsePastedBoards(await clipboard.readText());
  if (!pasted) return false;
  if (pasted.levels.every(({ problem }) => problem)) {
    reportProblem(`The pasted board cannot be played: ${pasted.levels[0]?.problem}.`);
    return true;
  }
  const path = join(app.getPath('userData'), 'pasted-levels.sok');
  const earlier = existsSync(path) ? await readPack(path) : null;
  const { levels, firstNumber } = withLevels(earlier?.ok ? earlier.value.levels : [], pasted.levels);
  const pack = { ...NO_LEVELS, levels, warnings: pasted.warnings };
  // A file that cannot be read is not written over.
  const kept = earlier && !earlier.ok ? earlier : await writePack(path, pack);
  cancelOpening();
  showPack(path, wrapPack(pack), String(firstNumber));
  if (!kept.ok)
    reportProblem(`You can play the pasted level, but it could not be kept in ${path}: ${kept.error}.`);
  return true;
}

/** A board that is there already is not added again, but gains any new solutions. */
function withLevels(
  earlier: readonly PackLevel[],
  pasted: readonly PackLevel[],
): { levels: PackLevel[]; firstNumber: number } {
  const keyOf = ({ board }: PackLevel): string => board.join('\n');
  const levels = new Map(earlier.map((level) => [keyOf(level), level]));
  for (const [index, level] of pasted.entries()) {
    const title = level.title === `Level ${index + 1}` ? `Level ${levels.size + 1}` : level.title;
    const known = levels.get(keyOf(level)) ?? { ...level, title };
    const added = level.solutions.filter(({ lurd }) => !known.solutions.some((other) => other.lurd === lurd));
    levels.set(keyOf(level), { ...known, solutions: [...known.solutions, ...added] });
  }
  return {
    levels: [...levels.values()],
    firstNumber: [...levels.keys()].indexOf(keyOf(pasted[0] as PackLevel)) + 1,
  };
}
