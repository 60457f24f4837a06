import { MAX_GROUP_DEPTH, MAX_MOVES } from '../base/limits';
import { fail, ok, type Result } from '../base/result';
import type { Message } from '../messages/message';

interface Stray {
  text: string;
  /** How many moves come before it. */
  afterMove: number;
}

export interface MoveString {
  /** Letters in the case they came in, which is not to be trusted: only a replay tells the pushes. */
  letters: string;
  /** The first of the characters that are neither moves nor white space. */
  strays: Stray[];
  strayCount: number;
}

const LISTED_STRAYS = 20;
const TOO_LONG: Message = { code: 'tooManyMoves', limit: MAX_MOVES };

interface Group {
  letters: string;
  repeats: number;
  opening: Stray;
}

/** Expands repeat counts (`12R`, `3(ul)`). A count that does not touch its letter or group is a stray. */
export function expandMoves(text: string): Result<MoveString> {
  const strays: Stray[] = [];
  let strayCount = 0;
  const skip = (stray: Stray): void => {
    if (strays.length < LISTED_STRAYS) strays.push(stray);
    strayCount += [...stray.text].length;
  };

  const enclosing: Group[] = [];
  let letters = '';
  let enclosingLength = 0;
  const append = (part: string, repeats: number): boolean => {
    if (part === '') return true;
    if (enclosingLength + letters.length + part.length * repeats > MAX_MOVES) return false;
    letters += part.repeat(repeats);
    return true;
  };
  const close = (group: Group, repeats: number): boolean => {
    const inner = letters;
    letters = group.letters;
    enclosingLength -= letters.length;
    return append(inner, repeats);
  };

  for (const match of text.matchAll(/(\d*)(?:([lurdLURD])([lurdLURD]*)|(\())|\d+|\S/gu)) {
    const [token, digits, first, rest = '', opening] = match;
    const repeats = digits ? Number(digits) : 1;
    const afterMove = enclosingLength + letters.length;
    if (first) {
      if (!append(first, repeats) || !append(rest, 1)) return fail(TOO_LONG);
    } else if (opening) {
      if (enclosing.length === MAX_GROUP_DEPTH) {
        return fail({ code: 'groupsTooDeep', limit: MAX_GROUP_DEPTH });
      }
      enclosing.push({ letters, repeats, opening: { text: token, afterMove } });
      enclosingLength += letters.length;
      letters = '';
    } else {
      const group = token === ')' ? enclosing.pop() : undefined;
      if (!group) skip({ text: token, afterMove });
      else if (!close(group, group.repeats)) return fail(TOO_LONG);
    }
  }
  for (const unclosed of enclosing.reverse()) {
    skip(unclosed.opening);
    close(unclosed, 1);
  }
  return ok({ letters, strays, strayCount });
}
