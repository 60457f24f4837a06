import { MAX_BOARD_SIDE } from '../../base/limits';
import { isEnclosed } from '../../sokoban/board';
import { tidyLine } from '../fields';
import { withUsualSquares } from '../squares';
import { parseBoardLine } from './board-lines';

/** The rows of one or more boards, from strings that follow one another. */
interface Group {
  rows: string[];
  /** In the source, from 0. */
  line: number;
  comment: string;
  keyLines: string[];
}

const QUOTED_WALL = /["'`]\(?(?:\\?\r?\n|\\n)?[-_ \d]{0,256}#/;
const STRING =
  /R"\([\s\S]*?(?:\)"|$)|"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)|`[^`]*`?|"[^"\\\n]*(?:\\(?:\r?\n|.)[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?/;
const COMMENT = /\/\*[\s\S]*?(?:\*\/|$)|(?:\/\/|#).*/;
/** A code fence and an index such as `[0]` are read whole, so that they open nothing. */
const TOKEN = new RegExp(`\`{3}\\w*|(${STRING.source})|(${COMMENT.source})|\\[\\w+\\]|\\w+|\\S|\\n`, 'g');
const ROW_OF_CHARACTERS = /[[{]\s*(?:["'][#@+$*. _-]["'][\s,]*){3,256}[\]}]/g;
const BARE_ROW_WITH_PLAYER = /^#(?=.*[@+pP])[#@+$*. _|\dpPbB-]*\s*$/;
const DIRECTIVE = /^#(?:!|include|import|define|pragma|if|endif)/;
const KEYS = new Map(
  Object.entries({
    Title: ['title', 'name'],
    Author: ['author'],
    Comment: ['comment', 'description', 'notes'],
    Solution: ['solution', 'solutions', 'lurd'],
    MaxMoves: ['maxmoves', 'max_moves'],
  }).flatMap(([key, names]) => names.map((name) => [name, key] as const)),
);

/**
 * Writes as SOK the levels that JSON or a program's source has in strings. Null for any other text, such as one that
 * also has a board outside quotes.
 */
export function levelsInSource(source: string): string | null {
  if (source.startsWith('Collection: ') || !QUOTED_WALL.test(source)) return null;
  const text = source.replace(
    ROW_OF_CHARACTERS,
    (row) =>
      `"${row
        .match(/["'].["']/g)
        ?.map(unquoted)
        .join('')}"`,
  );
  const strings = new Strings();
  let [previous, key, line, isLineEmpty] = ['', '', 0, true];
  for (const { 0: token, 1: literal, 2: comment, index } of text.matchAll(TOKEN)) {
    if (token === '\n') {
      if (isLineEmpty) strings.endGroup();
    } else if (comment) {
      if (BARE_ROW_WITH_PLAYER.test(comment)) return null;
      if (isLineEmpty && !DIRECTIVE.test(comment)) strings.addComment(comment, line);
    } else if (literal) {
      const value = unquoted(literal);
      const isKey = /^ ?:/.test(text.slice(index + token.length, index + token.length + 2));
      if (strings.isEmpty && isRows(value) && !/^[[{(=:,]/.test(previous) && !/[\n|]/.test(value))
        return null;
      if (!isKey && isRows(value) && key !== 'Title') strings.addRows(value, line);
      else if (value.trim() === '' && !key) strings.addEmptyRow();
      else strings.addField(isKey ? '' : key, value);
      if (key !== 'Solution') key = '';
    } else if (token === ':' || token === '=')
      key = KEYS.get(previous.replace(/["']/g, '').toLowerCase()) ?? '';
    else if (key === 'MaxMoves' && /^\d+$/.test(token)) strings.addField(key, token);
    else if (/^[[\]{}]$/.test(token)) {
      strings.passBracket(token);
      if (token !== '[' || key !== 'Solution') key = '';
    }
    if (token !== '\n' && !comment) previous = token;
    isLineEmpty = token === '\n';
    line += token.split('\n').length - 1;
  }
  return strings.isEmpty ? null : strings.asSok();
}

/** Sorts strings into boards, and into what the object around a board says of it. */
class Strings {
  readonly #groups: Group[] = [];
  readonly #header: string[] = [];
  readonly #objects: { firstGroup: number; keyLines: string[] }[] = [];
  #open: Group | null = null;
  #comment = { text: '', line: 0 };

  get isEmpty(): boolean {
    return this.#groups.length === 0;
  }

  addRows(value: string, line: number): void {
    const rows = value.replace(/^\n|\n$/g, '').split('\n');
    if (rows.length > 1 || value.includes('|')) this.endGroup();
    if (!this.#open) {
      const comment = line - this.#comment.line <= 2 ? this.#comment.text : '';
      this.#open = { rows: [], line, comment, keyLines: [] };
      this.#groups.push(this.#open);
      this.#comment.text = '';
    }
    for (const row of rows) this.#open.rows.push(row);
  }

  addEmptyRow(): void {
    this.#open?.rows.push('-');
  }

  addComment(comment: string, line: number): void {
    this.endGroup();
    this.#comment = { text: tidyLine(comment.replace(/^[/*#]+|\*\/$/g, '')), line };
  }

  addField(key: string, value: string): void {
    this.endGroup();
    if (!key || value === '') return;
    for (const line of key === 'Comment' ? value.split('\n') : [tidyLine(value)])
      this.#objects.at(-1)?.keyLines.push(`${key}: ${line}`);
  }

  passBracket(bracket: string): void {
    this.endGroup();
    if (bracket === '{') this.#objects.push({ firstGroup: this.#groups.length, keyLines: [] });
    const object = bracket === '}' ? this.#objects.pop() : undefined;
    const group = object && this.#groups[object.firstGroup];
    if (!object || !group) return;
    const isOfLevel = group === this.#groups.at(-1) && group.keyLines.length === 0;
    for (const line of object.keyLines) {
      if (isOfLevel) group.keyLines.push(line);
      else this.#header.push(line.replace(/^Title/, 'Collection'));
    }
  }

  endGroup(): void {
    this.#open = null;
  }

  asSok(): string {
    const lines = [...this.#header];
    for (const { rows, line, comment, keyLines } of this.#groups) {
      // Warnings then name the lines of the source, as far as that can be.
      while (lines.length < line) lines.push('');
      for (const [index, board] of boardsIn(rows).entries()) {
        if (lines.at(-1)) lines.push('');
        for (const row of board) lines.push(row);
        if (index > 0) continue;
        if (comment && !keyLines.some((keyLine) => keyLine.startsWith('Title:')))
          lines.push(`Title: ${comment}`);
        for (const keyLine of keyLines) lines.push(keyLine);
      }
    }
    return lines.join('\n');
  }
}

function unquoted(literal: string): string {
  if (literal.startsWith('R')) return literal.replace(/^R"\(|\)"$|\r/g, '');
  const quote = /^(?:"""|'''|.)/.exec(literal)?.[0] ?? '';
  const inner = literal.slice(quote.length, literal.endsWith(quote) ? -quote.length : undefined);
  const escapes: Record<string, string> = { n: '\n', t: '\t', r: '', '\n': '' };
  return inner
    .replaceAll('\r', '')
    .replace(/\\(u[\da-f]{4}|[\s\S])/gi, (_, code: string) =>
      code.length > 1 ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : (escapes[code] ?? code),
    );
}

function isRows(value: string): boolean {
  return value.split('\n').some((row) => /[#@+$*]/.test(row) && parseBoardLine(row) !== null);
}

/** An array may run its levels together. With several players, a board ends at the wall that closes it. */
function boardsIn(rows: string[]): string[][] {
  const squares = rows.map(withUsualSquares);
  const hasSeveral = squares.filter((row) => /[@+]/.test(row)).length > 1;
  const boards: string[][] = [];
  let start = 0;
  for (const [index, row] of squares.entries()) {
    const mayEnd = hasSeveral && index - start < MAX_BOARD_SIDE && /^ *#[# ]*$/.test(row);
    if (index < rows.length - 1 && !(mayEnd && isEnclosed(squares.slice(start, index + 1)))) continue;
    const board = rows.slice(start, index + 1);
    const isDrawn = (other: string): boolean => other !== '-';
    boards.push(board.slice(board.findIndex(isDrawn), board.findLastIndex(isDrawn) + 1));
    start = index + 1;
  }
  return boards;
}
