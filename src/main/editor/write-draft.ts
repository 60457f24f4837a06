import { ok, type Result } from '../../shared/base/result';
import type { Message } from '../../shared/messages/message';
import { type DraftLevel, isEdited, packOf, parseDraft } from '../../shared/packs/editor/draft';
import type { EncodingChoice } from '../../shared/packs/encodings';
import type { Board } from '../../shared/sokoban/board';
import { stampOf } from '../files/file-system';
import { formatFor, holdsOnly, readPack, writePack } from '../files/pack-files';
import type { Basis, Replaced } from '../files/users-file';

export interface Edit {
  before: Board;
  after: Board;
}

export interface Review {
  /** Sentences on what of the draft would not be in the file. */
  losses: Message[];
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
  const holdsUnread = old !== null && !(old.ok && (await holdsOnly(path, old.value)));
  return ok({ losses: [...losses, ...format.value.losses(pack)], holdsUnread });
}

/** Null if the file has changed since `basis`, and was left alone. */
export async function writeDraft(
  json: string,
  path: string,
  basis: Basis,
): Promise<Result<(Replaced & { edits: Edit[] }) | null>> {
  const draft = parseDraft(json);
  if (!draft.ok) return draft;
  const written = await writePack(path, packOf(draft.value).pack, basis);
  const editOf = (level: DraftLevel): Edit[] =>
    level.ancestor && isEdited(level) ? [{ before: level.ancestor, after: level.board }] : [];
  return written.ok
    ? ok(written.value && { ...written.value, edits: draft.value.levels.flatMap(editOf) })
    : written;
}
