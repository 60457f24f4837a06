import { LINE_END } from './fields';
import type { OnProgress } from './reading';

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
const COMMENT_START = /^[\s;]*comment\s*:\s*$/i;
const COMMENT_END = /^[\s;]*comment[-_]end\s*(?::\s*)?$/i;

/**
 * Without the `>` marks of mail. Hidden comments come back blank, so that lines keep their numbers. Lines
 * are cut as they are asked for, so that a file past a limit is refused before all of it is split.
 */
export function splitLines(text: string, onProgress?: OnProgress): Generator<string> {
  const lines = linesOf(text, onProgress);
  return BREAK.test(text) ? withPagesMarked(lines) : lines;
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

/** Gives each line of a `Comment:` block a key of its own, so that nothing in it is taken for more than a note. */
export function withCommentBlocksKeyed(lines: string[]): string[] {
  const lastEnd = lines.findLastIndex((line) => COMMENT_END.test(line));
  if (lastEnd === -1) return lines;
  let isInBlock = false;
  return lines.map((line, index) => {
    const isEnd = COMMENT_END.test(line);
    if (isInBlock && !isEnd) return `Comment: ${withoutSemicolon(line)}`;
    isInBlock = index < lastEnd && COMMENT_START.test(line);
    return isEnd ? 'Comment:' : line;
  });
}
