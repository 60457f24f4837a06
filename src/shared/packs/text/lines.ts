import { LINE_END, tidyLine, tidyNotes } from '../fields';
import type { OnProgress } from '../reading';

interface KeyLine {
  /** In lower case. */
  key: string;
  label: string;
  value: string;
}

/** The keys that fill a field, in order of preference. Any other line is a note. */
export const LEVEL_KEYS = { title: ['title'], author: ['author'], maxMoves: ['maxmoves', 'max moves'] };
export const PACK_KEYS = {
  ...LEVEL_KEYS,
  title: ['collection', 'set', 'title'],
  email: ['email', 'e-mail'],
  url: ['url', 'web site', 'website', 'homepage'],
};

const KNOWN_KEYS = new Set([
  ...Object.values(PACK_KEYS).flat(),
  ...['copyright', 'description', 'id', 'comment', 'comment-end', 'comment_end', 'game', 'puzzle type'],
  ...[
    'date',
    'date created',
    'date of last change',
    'difficulty',
    'solver',
    'optimizer',
    'optimality',
    'time',
  ],
]);
const RECORD_WORD = /^(?:(?:best|optimal|reverse) )?(?:solution|save ?game|saved game|snapshot)\b/i;
/** A form feed, DOS's end of file, and the byte order mark of a file joined on, also as Windows-1252 shows it. */
const BREAK = new RegExp(['\f', '\x1a', '\ufeff', 'ï»¿'].join('|'));
/** Stands at the start of a line that begins a new page or file, and so continues no board. */
export const NEW_PAGE = '\f';
const COMMENT_START = /^[\s;]*comments?\s*(?::\s?(.*))?$/i;
const COMMENT_END = /^[\s;]*comments?[-_ ]?end\s*(?::\s?(.*))?$/i;
const MAY_END_COMMENT = /comments?[-_ －＿]?end|ｃｏｍｍｅｎｔ/i;
const BRACKETED = /\([^()]*\)|\[[^[\]]*\]/g;
/** A score or a remark beside the moves: `2/1`, `[2/1]`, `(2 moves)`. */
const SCORE = /\[?\d{1,9}(?:\/\d{1,9}){1,9}\]?|\((?=[^()]{0,80}[^lurd\d\s()])[^()]{1,80}\)/.source;
const BESIDE_MOVES = new RegExp(`^(?:${SCORE})\\s|(?:\\s|(?<=[lurd]))(?:${SCORE})$|\\s(?:;|//).*`, 'gi');
const LONGEST_LABEL = 300;

/**
 * Without the `>` marks of mail. Hidden comments come back blank, so that lines keep their numbers. Lines
 * are cut as they are asked for, so that a file past a limit is refused before all of it is split.
 */
export function splitLines(text: string, onProgress?: OnProgress): Generator<string> {
  const lines = linesOf(text, onProgress);
  const paged = BREAK.test(text) ? withPagesMarked(lines) : lines;
  return MAY_END_COMMENT.test(text) ? withCommentBlocksKeyed(paged, mayBeOurs(text)) : paged;
}

/** Whether the text starts and ends its lines as `makeSok` does. */
export function mayBeOurs(text: string): boolean {
  return text.startsWith('Collection: ') && !text.includes('\r');
}

function* withPagesMarked(lines: Iterable<string>): Generator<string> {
  let mark = '';
  for (const line of lines) {
    const parts = line.split(BREAK);
    if (parts.every((part) => part === '')) yield '';
    for (const [index, part] of parts.entries()) {
      if (index > 0) mark = NEW_PAGE;
      if (part === '') continue;
      yield mark + part;
      mark = '';
    }
  }
}

function* linesOf(text: string, onProgress?: OnProgress): Generator<string> {
  const hasMarks = />|::|\\n/.test(text);
  const isOneLine = hasMarks && !/[\r\n]/.test(text.trim());
  const lineEnds = new RegExp(LINE_END);
  for (let start = 0; start < text.length; ) {
    const next = lineEnds.test(text) ? lineEnds.lastIndex : text.length;
    let end = next;
    while (end > start && (text[end - 1] === '\n' || text[end - 1] === '\r')) end--;
    const line = text.slice(start, end);
    start = next;
    onProgress?.(next / text.length);
    if (!hasMarks) yield line;
    // A board copied from a program's source has its line ends spelled out.
    else if (line.includes('\\n') && (isOneLine || /^[\s>_-]*[#*]/.test(line)))
      yield* line.split('\\n').map(withoutMarks);
    else yield withoutMarks(line);
  }
}

function withoutMarks(line: string): string {
  return line.replace(/^[\s>]*>/, '').replace(/^\s*::.*/s, '');
}

export function isBlank(line: string | undefined): boolean {
  return line !== undefined && line.trim() === '';
}

export function hasSemicolon(line: string | undefined): boolean {
  return line?.trimStart().startsWith(';') ?? false;
}

export function withoutSemicolon(line: string): string {
  return line.replace(/^\s*;+ ?/, '');
}

export function parseKeyLine(line: string): KeyLine | null {
  const colon = line.indexOf(':');
  if (colon === -1) return null;
  const label = withoutSemicolon(line.slice(0, colon)).trim();
  return { key: label.toLowerCase(), label, value: line.slice(colon + 1).replace(/^ /, '') };
}

/** Real titles have colons too, so only these keys keep a line from being one. */
export function hasKnownKey(line: string): boolean {
  const key = parseKeyLine(line)?.key ?? '';
  return KNOWN_KEYS.has(key) || namesRecord(key);
}

export function namesRecord(text: string): boolean {
  return RECORD_WORD.test(withoutSemicolon(text).trimStart());
}

export function isMovesLine(line: string): boolean {
  return /^[lurd\d\s()*[\]{}<>]*$/i.test(line) && /[lurd]/i.test(line);
}

/** What is left of moves on a line when they are wrapped inside a count, or next to a bracket. */
export function isPartOfCount(line: string | undefined): boolean {
  return line !== undefined && /^[\d\s()*]+$/.test(line) && !isBlank(line);
}

/** As an East Asian input method types them, and without the invisible characters that web pages put in. */
export function withUsualWidths(text: string): string {
  return text
    .replace(/[\uff01-\uff5e\u3000﹕︰]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, '');
}

/** Parts a line such as `Solution (Moves: 2, Pushs: 1): rR` at the last colon that is outside brackets. */
export function splitAtLabel(line: string): { label: string; moves: string } | null {
  if (!line.includes(':')) return null;
  const text = withoutSemicolon(line).trim();
  const start = text.slice(0, LONGEST_LABEL).replace(BRACKETED, (part) => ' '.repeat(part.length));
  const colon = start.lastIndexOf(':');
  return colon === -1 ? null : { label: text.slice(0, colon), moves: bareMoves(text.slice(colon + 1)) };
}

export function splitRecordLine(line: string): { label: string; moves: string } | null {
  // JSoko writes these two under a solution.
  return namesRecord(line) && !/^[\s;]*solution (?:name|comment)/i.test(line) ? splitAtLabel(line) : null;
}

/** Without the score, remark, quotes and full stop that people put around moves. */
export function bareMoves(text: string): string {
  const moves = text.trim().replace(BESIDE_MOVES, '').trim();
  return moves.replace(/[.。;]$/, '').replace(/^["'`“‘「](.*)["'`”’」]$/, '$1');
}

/**
 * Gives each line of a `Comment:` block a key of its own, so that nothing in it is taken for more than a note. A
 * `Comment:` is one line long unless its end comes before the next one.
 */
function* withCommentBlocksKeyed(lines: Iterable<string>, isOurs: boolean): Generator<string> {
  const mayBeKey = isOurs ? /^[\s;]*comment/i : /comment|ｃｏｍｍｅｎｔ/i;
  let held: string[] = [];
  let mayGoOn = false;
  for (const line of lines) {
    const keyed = mayBeKey.test(line) ? withUsualKeyWidths(line) : '';
    const [start, end] = [COMMENT_START.exec(keyed), COMMENT_END.exec(keyed)];
    if (end) {
      const first = COMMENT_START.exec(withUsualKeyWidths(held[0] ?? ''))?.[1] ?? '';
      for (const [index, own] of held.entries())
        yield `Comment: ${index === 0 ? first : withoutSemicolon(own)}`;
      yield `Comment: ${end[1] ?? ''}`;
      [held, mayGoOn] = [[], false];
    } else if (start && !mayGoOn) {
      yield* held;
      [held, mayGoOn] = [[line], !start[1]?.trim()];
    } else if (held.length > 0) {
      held.push(line);
      // A block may quote `Comment:` too, but after a board or a record it is theirs.
      mayGoOn &&= !line.includes('#') && !namesRecord(line);
    } else yield line;
  }
  yield* held;
}

function withUsualKeyWidths(line: string): string {
  return line.replace(/^[^:：]*[:：]?/, withUsualWidths);
}

/** Takes the first line with each field's key out of `lines`. The rest are the notes. */
export function readNotes<Field extends string>(
  lines: readonly string[],
  keys: Record<Field, string[]>,
): Partial<Record<Field, string>> & { notes: string } {
  const fields: Partial<Record<Field, string>> = {};
  if (lines.length === 0) return { ...fields, notes: '' };
  const keyLines = lines.map(parseKeyLine);
  const taken = new Set<number>();
  for (const field in keys) {
    const index = keys[field]
      .map((key) => keyLines.findIndex((line) => line?.key === key))
      .find((found) => found !== -1);
    if (index === undefined) continue;
    fields[field] = tidyLine(keyLines[index]?.value ?? '');
    taken.add(index);
  }
  const notes = lines
    .map((line, index) =>
      keyLines[index]?.key === 'comment' ? keyLines[index].value : withoutSemicolon(line),
    )
    .filter((_, index) => !taken.has(index));
  return { ...fields, notes: tidyNotes(notes.join('\n')) };
}

/** Many files name their author only as `Copyright:`, which is also what XML calls the author. */
export function copyrightIn(lines: readonly string[]): string | undefined {
  const line = lines.map(parseKeyLine).find((keyLine) => keyLine?.key === 'copyright');
  return line ? tidyLine(line.value) : undefined;
}
