import { fail, ok, type Result } from '../result';
import type { Board } from '../sokoban/board';
import { type Level, parseLevel } from '../sokoban/level';
import { expandMoves } from '../sokoban/move-string';
import type { PackSolution } from '../sokoban/pack';
import { replay } from '../sokoban/replay';
import { figure, quote } from '../words';
import { tidyLine } from './fields';
import type { Reading } from './reading';
import { hasKnownKey, isBlank, isMovesLine, namesRecord, parseKeyLine, withoutSemicolon } from './text-lines';
import { readNotes } from './text-notes';
import { LONGEST_WORD } from './text-titles';

export const UNTITLED_RECORD = 'Solution';
/** With counts after the letters and `x-y` for a walk, as some web players write. */
const OTHER_NOTATION = /^(?=.*[lurd])[lurd\d,-]+$/i;

/** Gives a record's LURD if it is a solution, and else a clause that says why not. */
export type RecordCheck = (moves: string) => Result<string>;

/** Most boards have no record, so the level is made only when one comes. */
export function recordCheckFor(board: Board, reading: Reading): RecordCheck {
  let level: Result<Level> | undefined;
  return (moves) => {
    level ??= parseLevel(board);
    return checkRecord(moves, level, reading);
  };
}

function checkRecord(moves: string, level: Result<Level>, reading: Reading): Result<string> {
  if (!level.ok) return fail('the level cannot be played');
  if (/[[\]<>]/.test(moves)) return fail('it is played backwards');
  if (/[{}]/.test(moves)) return fail('it switches between players');
  // `*` marks where a saved game stood, and the moves after it count too.
  const expanded = expandMoves(moves.replace(/[\s*]+/g, ''));
  if (!expanded.ok) return expanded;
  const { letters, strayCount } = expanded.value;
  if (strayCount > 0) return fail('it is not in LURD notation');
  reading.countBytes(Math.max(0, letters.length - moves.length));
  const { solved, lurd, blockedAt } = replay(level.value, letters);
  if (solved) return ok(lurd);
  return fail(blockedAt ? `its move ${figure(blockedAt)} is blocked` : 'it does not solve the level');
}

/** Parts the text below a board into the level's own lines and the records that solve it. */
export function readRecords(
  lines: readonly string[],
  firstLine: number,
  check: RecordCheck,
  reading: Reading,
): { ownLines: string[]; solutions: PackSolution[] } {
  const ownLines: string[] = [];
  const kept: { title: string; lurd: string; lines: string[] }[] = [];
  let text = ownLines;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? '';
    const inline = inlineRecord(line);
    if (inline?.moves === 'undefined') continue;
    if (!inline && !isMovesLine(line)) {
      text.push(line);
      continue;
    }
    const start = index;
    let moves = inline?.moves ?? line;
    while (isMovesLine(lines[index + 1] ?? '')) moves += lines[++index];
    const checked = check(moves);
    const titleAt = inline ? -1 : titleIndex(text);
    const title = inline?.title ?? recordTitle(text[titleAt] ?? '');
    if (!checked.ok && start === index && moves.length <= LONGEST_WORD && !namesRecord(title)) {
      text.push(line);
      continue;
    }
    if (titleAt !== -1) text.length = titleAt;
    const notes: string[] = [];
    // `Solution: rR` is one key among the level's others, and has no notes of its own.
    text = inline ? ownLines : notes;
    if (checked.ok) kept.push({ title: title || UNTITLED_RECORD, lurd: checked.value, lines: notes });
    else {
      const name = title ? `The record ${quote(title)}` : 'The record';
      reading.warn(`${name} at line ${figure(firstLine + start)} is left out, because ${checked.error}.`);
    }
  }
  const solutions = kept.map(({ title, lurd, lines: below }) => {
    const { notes } = readNotes(below, {});
    return notes ? { title, lurd, notes } : { title, lurd };
  });
  return { ownLines, solutions };
}

function inlineRecord(line: string): { title: string; moves: string } | null {
  const keyLine = parseKeyLine(line);
  if (!keyLine || !namesRecord(keyLine.key)) return null;
  const moves = keyLine.value.trim();
  const isRecord = isMovesLine(moves) || moves === 'undefined' || OTHER_NOTATION.test(moves);
  return isRecord ? { title: tidyLine(keyLine.label), moves } : null;
}

function titleIndex(text: readonly string[]): number {
  const index = text.findLastIndex((line) => !isBlank(line));
  const line = text[index] ?? '';
  const standsAlone = index === 0 || isBlank(text[index - 1]);
  return namesRecord(line) || (standsAlone && !hasKnownKey(line)) ? index : -1;
}

function recordTitle(line: string): string {
  const title = tidyLine(withoutSemicolon(line));
  return /^"(.+)"$/.exec(title)?.[1] ?? title.replace(/ ?:$/, '');
}
