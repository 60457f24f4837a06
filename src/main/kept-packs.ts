import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { app, clipboard } from 'electron';
import { parsePastedBoards } from '../shared/formats/pasted-boards';
import { withPastedLevels } from '../shared/formats/pasted-pack';
import { fail, type Result } from '../shared/result';
import type { Board } from '../shared/sokoban/board';
import type { Pack } from '../shared/sokoban/pack';
import { wrapPack } from '../shared/sokoban/pack-parcel';
import { problemOf } from '../shared/sokoban/survey';
import { chosenEncoding } from './chosen-encodings';
import { causeOf } from './file-errors';
import { KEPT_PACKS } from './kept-pack-list';
import { log, reportProblem } from './log';
import { cancelOpening, showPack } from './packs';
import { readPack } from './read-pack';
import { replaceFile } from './replace-file';
import { writePack } from './write-pack';

/** False if the clipboard holds no board. */
export async function openClipboardBoards(): Promise<boolean> {
  const pasted = parsePastedBoards(await clipboard.readText());
  if (!pasted) return false;
  if (pasted.levels.every(({ problem }) => problem))
    reportProblem(`The pasted board cannot be played: ${pasted.levels[0]?.problem}.`);
  else await keepAndOpen('pasted-levels.sok', pasted);
  return true;
}

export function openGenerated(board: Board, title: string): Promise<void> {
  const level = {
    title,
    board,
    author: null,
    notes: '',
    maxMoves: null,
    solutions: [],
    problem: problemOf(board),
  };
  return keepAndOpen('generated-levels.sok', { levels: [level], warnings: [] });
}

async function keepAndOpen(
  name: keyof typeof KEPT_PACKS,
  added: Pick<Pack, 'levels' | 'warnings'>,
): Promise<void> {
  const path = join(app.getPath('userData'), name);
  const earlier = existsSync(path) ? await readPack(path, { encoding: chosenEncoding(path) }) : null;
  const empty: Pack = {
    title: KEPT_PACKS[name],
    author: null,
    email: null,
    url: null,
    notes: '',
    levels: [],
    warnings: [],
  };
  const old = earlier?.ok ? earlier.value : empty;
  const { levels, firstNumber } = withPastedLevels(old.levels, added.levels);
  const pack = { ...old, levels, warnings: added.warnings };
  // A file that cannot be read is not written over.
  const kept = earlier && !earlier.ok ? earlier : await rewrite(path, pack, old.warnings);
  cancelOpening();
  showPack(path, wrapPack(pack), String(firstNumber));
  if (!kept.ok) reportProblem(`You can play the level, but it could not be kept in ${path}: ${kept.error}.`);
}

/** What the old file's warnings are about would be lost with it, so it is copied first. */
async function rewrite(path: string, pack: Pack, oldWarnings: string[]): Promise<Result<unknown>> {
  if (oldWarnings.length === 0) return writePack(path, pack);
  const copyPath = (number: number): string => path.replace(/\.sok$/, `-old-${number}.sok`);
  let number = 1;
  while (existsSync(copyPath(number))) number++;
  try {
    await replaceFile(copyPath(number), await readFile(path));
  } catch (error) {
    return fail(causeOf(error));
  }
  log(
    'warning',
    `Not all of ${basename(path)} could be read, so it is kept as ${copyPath(number)}. ${oldWarnings[0]}`,
  );
  return writePack(path, pack);
}
