import { constants, copyFile, readFile } from 'node:fs/promises';
import { type DraftLevel, isEdited, packOf, parseDraft } from '../../shared/editor/draft';
import { fail, ok, type Result } from '../../shared/result';
import type { Board } from '../../shared/sokoban/board';
import { causeOf, codeOf } from '../file-errors';
import { readPack } from '../read-pack';
import { textFor, writePack } from '../write-pack';

export interface Edit {
  before: Board;
  after: Board;
}

/** Whether a file holds anything that reading and writing it would not give back, such as comments or damage. */
export async function holdsMoreThanIsRead(path: string): Promise<boolean> {
  const pack = await readPack(path);
  const text = await readFile(path, 'utf8').catch((error) => (codeOf(error) === 'ENOENT' ? null : ''));
  return text !== null && (!pack.ok || textFor(path, pack.value) !== text);
}

/** With `keepsOld`, the file that is there is first copied to a name that is free. */
export async function writeDraft(
  json: string,
  path: string,
  keepsOld: boolean,
): Promise<Result<{ losses: string[]; edits: Edit[]; oldCopy: string | null }>> {
  const draft = parseDraft(json);
  if (!draft.ok) return draft;
  const oldCopy = keepsOld ? await copyAside(path) : ok(null);
  if (!oldCopy.ok) return oldCopy;
  const written = await writePack(path, packOf(draft.value));
  const editOf = (level: DraftLevel): Edit[] =>
    level.ancestor && isEdited(level) ? [{ before: level.ancestor, after: level.board }] : [];
  return written.ok
    ? ok({ ...written.value, edits: draft.value.levels.flatMap(editOf), oldCopy: oldCopy.value })
    : written;
}

async function copyAside(path: string): Promise<Result<string>> {
  for (let number = 1; ; number++) {
    const copy = `${path}${number > 1 ? `.${number}` : ''}.bak`;
    try {
      await copyFile(path, copy, constants.COPYFILE_EXCL);
      return ok(copy);
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') return fail(causeOf(error));
    }
  }
}
