import { tidyLine } from '../fields';
import {
  hasKnownKey,
  hasSemicolon,
  isBlank,
  isMovesLine,
  namesRecord,
  parseKeyLine,
  withoutSemicolon,
} from './lines';

/** The end of a passage that belongs to the board below it. */
export interface Heading {
  /** The index of its first line. */
  start: number;
  title: string;
  /** Notes between the title and the board. */
  notes: string[];
  touchesBoard: boolean;
}

/** Keys above the first board are the pack's (`header`), unless the other levels have their own there (`first`). */
type Place = 'header' | 'first' | 'between';

const NUMBER = /^(?:level ?)?\d+$/i;
const NUMBER_AND_NAME = /^(?:level ?)?\d+(?: ['"].*)?$/i;
const LEVEL_DIRECTIVE = /^\s*;(?:LEVEL |[Ll]evel \d+\s*$)/;
const RULER = /^[-_=#*~ ]*$/;
/** A title that is spelled with l, u, r and d is a word or two. */
export const LONGEST_WORD = 12;

export function isNumber(title: string): boolean {
  return NUMBER.test(title.normalize('NFKC'));
}

/** What a line says as a title, or nothing if it cannot be one. */
export function titleIn(line: string): string {
  const title = tidyLine(withoutSemicolon(line));
  if (RULER.test(title) || hasKnownKey(line)) return '';
  const quoted = /^"(.*)"$/.exec(title)?.[1];
  return quoted && isMovesLine(quoted) ? quoted.trim() : title;
}

/** A `;` line directly under a board names it, if a blank line follows that and any further `;` lines. */
export function titleUnderBoard(lines: readonly string[], isLast: boolean): string {
  const [first = ''] = lines;
  if (!hasSemicolon(first)) return '';
  const next = lines.find((line) => !hasSemicolon(line));
  return (next === undefined ? isLast : isBlank(next)) ? titleIn(first) : '';
}

/** Looks at `lines` from index `from`. `isSolution` tells a record above the board from a title like `Dull`. */
export function findHeading(
  lines: readonly string[],
  from: number,
  place: Place,
  isSolution: (line: string) => boolean,
): Heading | null {
  const { start, end } = lastParagraph(lines);
  const last = lines[end - 1];
  if (last === undefined || end <= from) return null;
  const touchesBoard = end === lines.length;

  const credited =
    (touchesBoard ? findLevelDirective(lines, Math.max(start, from)) : null) ??
    findCreditedHeading(lines, Math.max(start, from), end, place);
  if (credited) return credited;

  // `; 7`, with a name or notes under it.
  const number = titleIn(lines[start] ?? '');
  const rest = lines.slice(start + 1, end);
  const isLabel = hasSemicolon(lines[start]) || /^level/i.test(number);
  if (start > 0 && isLabel && NUMBER_AND_NAME.test(number.normalize('NFKC')) && !rest.some(isMovesLine)) {
    const name = titleIn(rest[0] ?? '');
    return /^'.*'$/.test(name)
      ? { start, title: `${number} ${name}`, notes: rest.slice(1), touchesBoard }
      : { start, title: number, notes: rest, touchesBoard };
  }

  const title = titleIn(last);
  const standsAlone =
    start === end - 1 ||
    (hasSemicolon(last) && (!hasSemicolon(lines[end - 2]) || NUMBER_AND_NAME.test(title.normalize('NFKC'))));
  const isRecord = (isMovesLine(last) && title.length > LONGEST_WORD) || isSolution(last);
  return title && standsAlone && !isRecord ? { start: end - 1, title, notes: [], touchesBoard } : null;
}

/** In the files of Emacs and xsok, `;LEVEL` starts a level, and every `;` line down to the board is its own. */
function findLevelDirective(lines: readonly string[], from: number): Heading | null {
  const start = lines.findLastIndex((line) => !hasSemicolon(line) || LEVEL_DIRECTIVE.test(line));
  const line = lines[start] ?? '';
  if (start < from || !LEVEL_DIRECTIVE.test(line)) return null;
  return { start, title: titleIn(line), notes: lines.slice(start + 1), touchesBoard: true };
}

/** A title with keys under it, above the board. */
function findCreditedHeading(
  lines: readonly string[],
  start: number,
  end: number,
  place: Place,
): Heading | null {
  let firstKey = end;
  while (firstKey > start && isLevelKey(lines[firstKey - 1] ?? '')) firstKey--;
  if (firstKey === end) return null;
  const notes = lines.slice(firstKey, end);
  const touchesBoard = end === lines.length;
  const line = firstKey > start ? (lines[firstKey - 1] ?? '') : '';
  const title = isMovesLine(line) ? '' : titleIn(line);
  const heading = { start: title ? firstKey - 1 : firstKey, title, notes, touchesBoard };
  const isLabel = /^level ?\d+$/i.test(title) || (hasSemicolon(line) && isNumber(title));
  if (isLabel && (touchesBoard || place !== 'between')) return heading;

  const keys = notes.map((note) => parseKeyLine(note)?.key);
  const isParagraph = heading.start === start && (start > 0 ? isBlank(lines[start - 1]) : place === 'first');
  const isOfLevel = place === 'between' || (place === 'first' && title !== '');
  return touchesBoard && isParagraph && isOfLevel && keys.includes('author') && !keys.includes('title')
    ? heading
    : null;
}

function isLevelKey(line: string): boolean {
  return (
    hasKnownKey(line) && !namesRecord(line) && !/^(?:collection|set)$/.test(parseKeyLine(line)?.key ?? '')
  );
}

/** For files that have `Title:` above each board instead of below: the paragraph that holds it. */
export function findKeyedHeading(lines: readonly string[], isFirst: boolean): Heading | null {
  const { start, end } = lastParagraph(lines);
  const title = lines.findLastIndex(isTitleKey);
  if (title < start || (start === 0 && !isFirst)) return null;
  const first = isFirst ? title : start;
  return { start: first, title: '', notes: lines.slice(first, end), touchesBoard: true };
}

export function isTitleKey(line: string): boolean {
  return parseKeyLine(line)?.key === 'title';
}

function lastParagraph(lines: readonly string[]): { start: number; end: number } {
  const end = lines.findLastIndex((line) => !isBlank(line)) + 1;
  let start = end;
  while (start > 0 && !isBlank(lines[start - 1])) start--;
  return { start, end };
}
