import { constants, copyFile, readFile } from 'node:fs/promises';
import { type DraftLevel, isEdited, packOf, parseDraft } from '../../shared/editor/draft';
import type { EncodingChoice } from '../../shared/formats/encodings';
import { fail, ok, type Result } from '../../shared/result';
import type { Board } from '../../shared/sokoban/board';
import { causeOf, codeOf } from '../file-errors';
import { stampOf } from '../file-stamp';
import { readPack } from '../read-pack';
import { formatFor, writePack } from '../write-pack';

export interface Edit {
  before: Board;
  after: Board;
}

export interface Review {
  /** Sentences on what of the draft would not be in the file. */
  losses: string[];
  /** The file is there, and holds more than reading and writing it gives back, such as comments or damage. */
  holdsUnread: boolean;
}

/** What saving would cost, found out before anything is written. */
export async function reviewSave(
  json: string,
  path: string,
  encoding?: EncodingChoice,
): Promise<Result<Review>> {
  const [draft, format] = [parseDraft(json), formatFor(path)];
  if (!draft.ok) return draft;
  if (!format.ok) return format;
  const { pack, losses } = packOf(draft.value);
  const old = stampOf(path) === null ? null : await readPack(path, { encoding });
  const holdsUnread =
    old !== null && (!old.ok || format.value.make(old.value) !== (await readFile(path, 'utf8')));
  return ok({ losses: [...losses, ...format.value.losses(pack)], holdsUnread });
}

/** With `keepsOld`, the file that is there is first copied to a name that is free. */
export async function writeDraft(
  json: string,
  path: string,
  keepsOld: boolean,
): Promise<Result<{ edits: Edit[]; oldCopy: string | null }>> {
  const draft = parseDraft(json);
  if (!draft.ok) return draft;
  const oldCopy = keepsOld ? await copyAside(path) : ok(null);
  if (!oldCopy.ok) return oldCopy;
  const written = await writePack(path, packOf(draft.value).pack);
  const editOf = (level: DraftLevel): Edit[] =>
    level.ancestor && isEdited(level) ? [{ before: level.ancestor, after: level.board }] : [];
  return written.ok ? ok({ edits: draft.value.levels.flatMap(editOf), oldCopy: oldCopy.value }) : written;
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
