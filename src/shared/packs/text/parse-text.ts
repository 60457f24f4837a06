import type { Message } from '../../messages/message';
import { isEnclosed } from '../../sokoban/board';
import { problemOf } from '../../sokoban/level';
import { otherGameIn, readMaxMoves } from '../fields';
import type { Draft } from '../merge';
import type { PackLevel } from '../pack';
import { joinRecords } from '../pack';
import type { Reading } from '../reading';
import { type FoundBoard, findBoards, type Passage } from './find-boards';
import {
  copyrightIn,
  isBlank,
  isMovesLine,
  LEVEL_KEYS,
  mayBeOurs,
  namesRecord,
  PACK_KEYS,
  readNotes,
  splitLines,
  splitRecordLine,
} from './lines';
import { type RecordCheck, readRecords, recordCheckFor, solves } from './move-records';
import { labelledMoves, withUsualSpellings } from './spellings';
import { findHeading, findKeyedHeading, type Heading, isNumber, isTitleKey, titleUnderBoard } from './titles';

/** The part of the time that goes into finding the boards. */
const FINDING_SHARE = 0.4;

/** What a level takes from the file, unless it has its own. */
interface Defaults {
  author: string | null;
  maxMoves: number | null;
  problem: Message | null;
}

/** Reads SOK, XSB and plain text. Null if there is no board in it. */
export function parseText(text: string, reading: Reading): Draft | null {
  const lines = splitLines(text, (share) => reading.report(FINDING_SHARE * share));
  // This program writes no full-width row, but may have written such a note.
  const { header, boards } = findBoards(lines, reading, !mayBeOurs(text) || !text.includes('#'));
  if (boards.length === 0) return null;
  const passages = [header, ...boards.map(({ below }) => below)];
  respell(passages, text);
  const keyedHeadings = findKeyedHeadings(passages);

  /** Moves the end of a passage to the board below it, unless that board is named in another way. */
  const takeHeading = (index: number, from: number, check: RecordCheck | null): Heading | null => {
    const [above, below] = [passages[index], passages[index + 1]];
    if (!above || !below) return null;
    const place = index > 0 ? 'between' : hasKeysAboveBoards(passages) ? 'first' : 'header';
    const isSolution = (line: string): boolean => {
      const moves = isMovesLine(line) ? line : !above.isOurs && labelledMoves(line)?.moves;
      return !!moves && solves(check?.(moves));
    };
    const heading = keyedHeadings?.[index] ?? findHeading(above.lines, from, place, isSolution);
    if (!heading) return null;
    const named = titleBelow(below, index === boards.length - 1, heading);
    if (named && !heading.touchesBoard && named !== heading.title && !isNumber(heading.title)) return null;
    above.lines.length = heading.start;
    return heading;
  };

  let heading = takeHeading(0, 0, null);
  // A level that is passed on alone may have its solution above it.
  const [lone, another] = boards;
  const above =
    lone && !another && !header.isOurs && header.lines.some(namesRecord)
      ? readRecords(header.lines, 1, recordCheckFor(lone.board, reading), reading)
      : null;
  if (above) header.lines = above.ownLines;
  const file = readNotes(header.lines, PACK_KEYS);
  const defaults: Defaults = {
    author: file.author || copyrightIn(header.lines) || null,
    maxMoves: readMaxMoves(file.maxMoves, null, 'pack', reading),
    problem: otherGameIn(file.notes),
  };
  const levels = boards.map((found, index) => {
    reading.report(FINDING_SHARE + ((1 - FINDING_SHARE) * index) / boards.length);
    const isLast = index === boards.length - 1;
    const check = recordCheckFor(found.board, reading);
    const own = heading;
    const underTitle = underTitleOf(found.below, isLast, own);
    warnOfMissingRows(found, passages[index], isLast, index + 1, reading);
    heading = takeHeading(index + 1, underTitle ? 1 : 0, check);
    return readLevel({ found, check, number: index + 1, heading: own, underTitle }, defaults, reading);
  });
  if (above && levels[0]?.problem === null) Object.assign(levels[0], joinRecords(above.records, levels[0]));
  const { title = '', email, url, notes } = file;
  return { title, author: defaults.author, email: email || null, url: url || null, notes, levels };
}

/** In what this program wrote, a note such as `作者：…` was a note when it was saved, and stays one. */
function respell(passages: Passage[], text: string): void {
  const hasOurStart = mayBeOurs(text);
  const hasOurHeading = passages.map(
    ({ lines }) => lines.at(-3) === '' && !!lines.at(-2) && lines.at(-1) === '',
  );
  for (const [index, passage] of passages.entries()) {
    passage.isOurs = hasOurStart && hasOurHeading[Math.max(0, index - 1)] === true;
    if (!passage.isOurs) passage.lines = withUsualSpellings(passage.lines);
  }
}

/** Goes by the second level, if there is one. */
function hasKeysAboveBoards([, second, third]: Passage[]): boolean {
  if (!second || !third) return true;
  return (findHeading(second.lines, 0, 'between', () => false)?.notes.length ?? 0) > 0;
}

interface LevelText {
  found: FoundBoard;
  check: RecordCheck;
  number: number;
  heading: Heading | null;
  underTitle: string;
}

function readLevel(text: LevelText, defaults: Defaults, reading: Reading): PackLevel {
  const { found, check, number, heading, underTitle } = text;
  const skipped = underTitle ? 1 : 0;
  const { lines, firstLine, isOurs } = found.below;
  const isUntitled = !underTitle && (!heading?.title || isNumber(heading.title));
  const below = readRecords(lines.slice(skipped), firstLine + skipped, check, reading, {
    isOurs,
    isUntitled,
  });
  const notesAbove = heading?.notes ?? [];
  const above = notesAbove.some(splitRecordLine)
    ? readRecords(notesAbove, found.firstLine - notesAbove.length, check, reading)
    : null;
  const records = above ? joinRecords(above.records, below.records) : below.records;
  const noteLines = [...(above?.ownLines ?? notesAbove), ...below.ownLines];
  const fields = readNotes(noteLines, LEVEL_KEYS);
  const titles = [...new Set([fields.title, underTitle, heading?.title])].filter((title) => !!title);
  const [title = '', ...overridden] = titles;
  const notes = [...overridden.filter((other) => !isNumber(other ?? '')), fields.notes]
    .filter(Boolean)
    .join('\n');
  const problem = otherGameIn(notes) ?? defaults.problem ?? found.problem ?? problemOf(found.board);
  return {
    title,
    author: fields.author || defaults.author || copyrightIn(noteLines) || null,
    notes,
    board: found.board,
    maxMoves: readMaxMoves(fields.maxMoves, defaults.maxMoves, number, reading),
    ...(problem ? { solutions: [] } : records),
    problem,
  };
}

function titleBelow(below: Passage, isLast: boolean, heading: Heading): string {
  const keyed = below.lines.find(isTitleKey);
  return keyed ? (readNotes([keyed], LEVEL_KEYS).title ?? '') : underTitleOf(below, isLast, heading);
}

function underTitleOf(below: Passage, isLast: boolean, heading: Heading | null): string {
  const title = titleUnderBoard(below.lines, isLast);
  // Where `; 1` stands above a board, the `; 2` under it is the next board's.
  return !isLast && heading && isNumber(heading.title) && isNumber(title) ? '' : title;
}

/** `Title:` names the board above it, unless every board has one above and the last has none below. */
function findKeyedHeadings(passages: Passage[]): Heading[] | null {
  if (passages.length < 3 || passages.at(-1)?.lines.some(isTitleKey)) return null;
  const headings: Heading[] = [];
  for (const [index, { lines }] of passages.slice(0, -1).entries()) {
    const heading = findKeyedHeading(lines, index === 0);
    if (!heading) return null;
    headings.push(heading);
  }
  return headings;
}

/** An open border can be played, so a board that has lost rows would otherwise pass unnoticed. */
function warnOfMissingRows(
  { board, below, firstLine, problem }: FoundBoard,
  above: Passage | undefined,
  isLast: boolean,
  number: number,
  reading: Reading,
): void {
  if (problem || !(isLast || above?.hasRows || below.hasRows)) return;
  const place = { level: number, line: firstLine };
  const lastText = below.lines.findLast((line) => !isBlank(line));
  const isOpen = !isEnclosed(board);
  if (isOpen && (above?.hasRows || below.hasRows)) reading.warn({ code: 'levelNotWalledIn', ...place });
  else if (isLast && lastText === undefined && isOpen && !endsInWall(board))
    reading.warn({ code: 'levelWithoutBottom', ...place });
  else if (isLast && /^[ _-]*#[# ]*$/.test(lastText ?? ''))
    reading.warn({ code: 'fileEndsInBoard', level: number });
}

/** Whether the last row could be the bottom of the row above it. */
function endsInWall(board: readonly string[]): boolean {
  const [above = '', last = ''] = board.slice(-2);
  return /^ *#+$/.test(last) && last.length >= above.length - 1;
}
