import type { Message } from '../../messages/message';
import { type Board, isEnclosed, tidyBoard } from '../../sokoban/board';
import type { Reading } from '../reading';
import { type BoardLine, parseBoardLine } from './board-lines';
import { NEW_PAGE } from './lines';

/** The text above the first board, between two boards, or below the last. */
export interface Passage {
  lines: string[];
  firstLine: number;
  /** Whether some of its lines are rows, though too few for a board. */
  hasRows: boolean;
  /** Whether it is laid out as `makeSok` writes, which spells every key and record in one way. */
  isOurs?: boolean;
}

export interface FoundBoard {
  board: Board;
  problem: Message | null;
  firstLine: number;
  below: Passage;
}

const SMALLEST_SIDE = 3;
const PLAYER = /[@+]/;

/** Splits text into boards and the passages around them. */
export function findBoards(
  lines: Iterable<string>,
  reading: Reading,
  mayBeWide = true,
): { header: Passage; boards: FoundBoard[] } {
  const header: Passage = { lines: [], firstLine: 1, hasRows: false };
  const boards: FoundBoard[] = [];
  let passage = header;

  const place = (group: BoardLine[]): void => {
    const firstLine = passage.firstLine + passage.lines.length;
    const board = tidyBoard(rowsOf(group));
    const problem = group.find((line) => line.problem)?.problem ?? null;
    if (!problem && !isLargeEnough(board)) {
      for (const { text } of group) passage.lines.push(text);
      if (!group.some(({ kind, text }) => kind === 'row' && text.includes('#'))) return;
      passage.hasRows = true;
      if (board.some((row) => /[@+$.]/.test(row))) reading.warn({ code: 'boardFragment', line: firstLine });
      return;
    }
    reading.countLevel();
    if (hasUnevenTabs(group)) reading.warn({ code: 'boardHasTabs', line: firstLine });
    passage = { lines: [], firstLine: firstLine + group.length, hasRows: false };
    boards.push({ board: problem ? [] : board, problem, firstLine, below: passage });
  };

  let run: BoardLine[] = [];
  const endRun = (): void => {
    if (run.length === 0) return;
    for (const group of groupsOf(run)) for (const part of withEmptyEdgesApart(group)) place(part);
    run = [];
  };
  for (const marked of lines) {
    const isNewPage = marked.startsWith(NEW_PAGE);
    if (isNewPage) endRun();
    const text = isNewPage ? marked.slice(NEW_PAGE.length) : marked;
    const line = parseBoardLine(text, mayBeWide);
    if (!line) {
      endRun();
      passage.lines.push(text);
      continue;
    }
    if (line.rows[0] !== text) reading.countBytes(Math.max(0, line.rows.join('|').length - text.length));
    run.push(line);
  }
  endRun();
  return { header, boards };
}

/** Parts a run of lines at the doubtful ones, except where they complete a board. */
function groupsOf(run: BoardLine[]): BoardLine[][] {
  if (!run.some(isDoubtful)) return [run];
  const pieces: BoardLine[][] = [];
  for (const [index, line] of run.entries()) {
    if (isDoubtful(line) || index === 0 || isDoubtful(run[index - 1])) pieces.push([line]);
    else pieces.at(-1)?.push(line);
  }
  const groups: BoardLine[][] = [];
  let unfinished: BoardLine[][] = [];
  const settle = (): void => {
    const joined = unfinished.flat();
    const isBoard = rowsOf(joined).some((row) => PLAYER.test(row)) && joined.some(hasWall);
    for (const group of isBoard ? [joined] : unfinished) groups.push(group);
    unfinished = [];
  };
  for (const piece of pieces) {
    if (isEnclosed(rowsOf(piece))) {
      settle();
      groups.push(piece);
    } else unfinished.push(piece);
  }
  settle();
  return groups;
}

function withEmptyEdgesApart(group: BoardLine[]): BoardLine[][] {
  const first = group.findIndex(({ kind }) => kind !== 'empty');
  const end = group.findLastIndex(({ kind }) => kind !== 'empty') + 1;
  if (first === -1 || (first === 0 && end === group.length)) return [group];
  return [group.slice(0, first), group.slice(first, end), group.slice(end)];
}

function rowsOf(lines: BoardLine[]): string[] {
  const rows: string[] = [];
  for (const line of lines) for (const row of line.rows) rows.push(row);
  return rows;
}

function isDoubtful(line: BoardLine | undefined): boolean {
  return line?.kind === 'doubtful';
}

function hasWall({ rows }: BoardLine): boolean {
  return rows.some((row) => /[#*]/.test(row));
}

function isLargeEnough(board: Board): boolean {
  return board.filter((row) => row.length >= SMALLEST_SIDE).length >= SMALLEST_SIDE;
}

/** Tabs that indent every row alike do no harm; any other may have stood for several spaces. */
function hasUnevenTabs(group: BoardLine[]): boolean {
  if (!group.some(({ text }) => text.includes('\t'))) return false;
  const upToLastTab = group.map(({ text }) => text.slice(0, text.trimEnd().lastIndexOf('\t') + 1));
  return upToLastTab.some((start) => start !== upToLastTab[0] || start.trim() !== '');
}
