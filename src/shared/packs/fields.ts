import { quote } from '../base/words';
import type { Message } from '../messages/message';
import { tidyBoard } from '../sokoban/board';
import type { Reading } from './reading';

/** CR CR LF is one line end that was converted twice. */
export const LINE_END = /\r{0,2}\n|\r/g;
/** XML cannot hold these, and a terminal would obey some of them. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\u2028\u2029\ufeff\ufffe\uffff]/gu;
const GAME = /^[ \t]*(?:game|puzzle type)[ \t]*:(.*)$/im;

/** A title, a name or an address, on one line. */
export function tidyLine(text: string): string {
  return printable(text).replace(/\s+/g, ' ').trim();
}

/** Without padding, and with one blank line at most between paragraphs. */
export function tidyNotes(text: string): string {
  if (text === '') return text;
  const lines = printable(withPlainLineEnds(text)).split('\n');
  return tidyBoard(lines)
    .join('\n')
    .replace(/\n{3,}/g, '\n\n');
}

export function withPlainLineEnds(text: string): string {
  return text.includes('\r') ? text.replace(LINE_END, '\n') : text;
}

function printable(text: string): string {
  return text.toWellFormed().replace(UNPRINTABLE, ' ');
}

/** What a MaxMoves is given for. A number is a level's. */
export type Owner = 'pack' | 'collection' | number;

export function readMaxMoves(
  value: string | undefined,
  inherited: number | null,
  owner: Owner,
  reading: Reading,
): number | null {
  if (value === undefined) return inherited;
  if (/^\d{1,15}$/.test(value) && Number(value) > 0) return Number(value);
  reading.warn({ code: 'badMaxMoves', value: quote(value), owner: String(owner), level: owner });
  return null;
}

/** The problem of a board whose notes say that it is for Hexoban or the like. */
export function otherGameIn(notes: string): Message | null {
  const game = GAME.exec(notes)?.[1]?.trim();
  return game && !/sokoban/i.test(game) ? { code: 'otherGame', game: quote(game) } : null;
}
