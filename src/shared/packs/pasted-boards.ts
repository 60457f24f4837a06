import { MAX_FILE_BYTES } from '../base/limits';
import { fail, ok, type Result } from '../base/result';
import { t } from '../messages/text';
import { type Draft, finishPack } from './merge';
import type { Pack } from './pack';
import { parseDocument } from './parse-pack';
import { Reading, TOO_LARGE } from './reading';

/** What forums and chat put around text that has to keep its spaces. */
const CODE_MARKS = /\[\/?(?:code|pre|quote)(?:=[^\]\n]{0,80})?\]|<\/?(?:code|pre)>|```[a-z]{0,12}/gi;

/**
 * Null if the text holds no board, so that it can be taken as moves. Text past a limit gives one level
 * whose problem names that limit.
 */
export function parsePastedBoards(pasted: string): Pack | null {
  if (!/[#＃]|WWW|\*\*\*/.test(pasted)) return null;
  const text = pasted.replace(CODE_MARKS, '\n').replaceAll('&nbsp;', ' ');
  // Some mail programs put a blank line after every line.
  const read = readBoards(text) ?? readBoards(text.replace(/\r?\n[ >]*\r?\n/g, '\n'));
  if (!read) return null;
  if (read.ok) return read.value;
  const none = { title: '', author: null, notes: '' };
  const level = { ...none, board: [], maxMoves: null, solutions: [], problem: read.error };
  return finishPack({ ...none, email: null, url: null, levels: [level] }, t('pastedPackTitle'), []);
}

function readBoards(text: string): Result<Pack> | null {
  if (text.length > MAX_FILE_BYTES) return fail(TOO_LARGE);
  const read = Reading.run((reading) => {
    const draft = parseDocument(text, reading);
    return ok(
      draft.ok && hasPieces(draft.value)
        ? finishPack(withLoneLevelNamed(draft.value), t('pastedPackTitle'), reading.warnings)
        : null,
    );
  });
  if (!read.ok) return read;
  return read.value && ok(read.value);
}

/** `Title:` above the first board names a pack, but one pasted board is no pack. */
function withLoneLevelNamed(draft: Draft): Draft {
  const [level, another] = draft.levels;
  return level && !another ? { ...draft, levels: [{ ...level, title: level.title || draft.title }] } : draft;
}

/** A frame of `#` or `*` in a signature is no board. */
function hasPieces({ levels }: Draft): boolean {
  return levels.some(({ board }) => board.length === 0 || board.some((row) => /[@+$]/.test(row)));
}
