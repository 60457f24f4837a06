import { MAX_BOARD_SIDE, MAX_GROUP_DEPTH } from '../../base/limits';
import { fail, ok, type Result } from '../../base/result';
import type { Message } from '../../messages/message';
import { withUsualFloor, withUsualSquares } from '../squares';

/** A line of text that may be part of a board. */
export interface BoardLine {
  text: string;
  /** Several, where `|` ends a row. */
  rows: string[];
  /**
   * `empty` is a row only between two others. `doubtful` (no wall in it, a stray character, full width) is
   * a row only if the board would not be whole without it.
   */
  kind: 'row' | 'empty' | 'doubtful';
  /** Why its run lengths were not expanded. */
  problem?: Message;
}

const PLAIN_ROW = /^ *[#*][#@+$*. ]*$/;
const SQUARES = /^[#@+$*. ]*$/;
const ENCODED = /^[#@+$*. \d()|]*$/;
const COUNT_OF_NOTHING = /\d(?:[|)]|$)/;
/** As an East Asian input method types it. */
const FULL_WIDTH_ROW = /^(?=.*[#＃])(?=.*[＃＠＋＄＊．＿－\u3000])[#@+$*. _＃＠＋＄＊．＿－\u3000-]*$/;
/** With whatever code stands around it: `10 DATA "#####"`, `- '#####',`. */
const QUOTED_ROW = /^[^#]{0,80}?["'`“”‘「]([#@+$*. _-]+)(?:\\n)?["'`”’」][^#]{0,80}$/;
/** Such as `*7*` or `## 12 ##`. */
const DECORATED_NUMBER = /^([#*]{1,9})( ?)\d+\2\1$/;

/** Null for a line that cannot be part of a board. */
export function parseBoardLine(text: string, mayBeWide = true): BoardLine | null {
  if (PLAIN_ROW.test(text)) return { text, rows: [text], kind: 'row' };
  if (text.trim() === '') return null;
  const squares = withUsualSquares(text).trimEnd();
  if (SQUARES.test(squares)) return lineOf(text, [squares]);
  const encoded = withUsualSquares(text.trimEnd());
  if (ENCODED.test(encoded) && !COUNT_OF_NOTHING.test(encoded) && !DECORATED_NUMBER.test(text.trim())) {
    const expanded = expandRunLengths(encoded);
    if (expanded?.ok) return lineOf(text, expanded.value.replace(/\|$/, '').split('|'));
    if (expanded && text.includes('#')) return { text, rows: [], kind: 'row', problem: expanded.error };
  }
  const narrow = mayBeWide && FULL_WIDTH_ROW.test(text) ? parseBoardLine(text.normalize('NFKC')) : null;
  if (narrow) return { ...narrow, text, kind: 'doubtful' };
  if (!mayBeDamagedRow(text)) return null;
  return { text, rows: [withUsualFloor(QUOTED_ROW.exec(text)?.[1] ?? text)], kind: 'doubtful' };
}

function lineOf(text: string, rows: string[]): BoardLine | null {
  const squares = rows.join('').trim();
  if (squares === '') return /[-_]/.test(text) ? { text, rows, kind: 'empty' } : null;
  if (!/[a-z\d]/i.test(text)) return { text, rows, kind: /^\*|#/.test(squares) ? 'row' : 'doubtful' };
  // Words and numbers can be spelled with squares, so more is asked of them: `Bob` and `#1.` are titles.
  if (/^[#*]/.test(squares) && /[#*]$/.test(squares))
    return { text, rows, kind: /[#*|]/.test(text) ? 'row' : 'doubtful' };
  return mayBeDamagedRow(text) ? { text, rows, kind: 'doubtful' } : null;
}

function mayBeDamagedRow(text: string): boolean {
  return text.indexOf('#') !== text.lastIndexOf('#') && !/^\s*(?:;|[a-z -]{2,30}:)/i.test(text);
}

const LONGEST = MAX_BOARD_SIDE * (MAX_BOARD_SIDE + 1);
const TOO_LARGE: Message = { code: 'runLengthsTooLarge', limit: MAX_BOARD_SIDE };

/** Expands `3#` and `2(#-)` in a line of a board. Null if the brackets do not match. */
function expandRunLengths(line: string): Result<string> | null {
  const groups: { before: string; repeats: number }[] = [];
  let expanded = '';
  let enclosingLength = 0;
  for (const [, digits, symbol = ''] of line.matchAll(/(\d*)(\D|$)/g)) {
    let part = symbol;
    let repeats = digits ? Number(digits) : 1;
    if (symbol === '(') {
      if (groups.length === MAX_GROUP_DEPTH) return fail({ code: 'groupsTooDeep', limit: MAX_GROUP_DEPTH });
      groups.push({ before: expanded, repeats });
      enclosingLength += expanded.length;
      expanded = '';
      continue;
    }
    if (symbol === ')') {
      const group = groups.pop();
      if (!group) return null;
      [part, expanded, repeats] = [expanded, group.before, group.repeats];
      enclosingLength -= expanded.length;
    }
    if (part === '') continue;
    if (enclosingLength + expanded.length + part.length * repeats > LONGEST) return fail(TOO_LARGE);
    expanded += part.repeat(repeats);
  }
  return groups.length === 0 ? ok(expanded) : null;
}
