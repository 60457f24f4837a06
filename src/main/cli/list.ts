import type { Command } from 'commander';
import { count, shorten } from '../../shared/base/words';
import { textOf } from '../../shared/messages/text';
import { type Board, widthOf } from '../../shared/sokoban/board';
import { survey } from '../../shared/sokoban/level';
import {
  encodingOption,
  FILE_HELP,
  LEVELS_HELP,
  loadPack,
  type NumberedLevel,
  type PackOptions,
  selectLevels,
} from './input';
import { type Column, makeTable, print } from './output';

interface Entry {
  number: number;
  title: string;
  author: string | null;
  width: number;
  height: number;
  boxes: number | null;
  maxMoves: number | null;
  rows: Board;
  solutions: string[];
  problem: string | null;
}

const LONGEST_CELL = 40;
const COLUMNS: (Column & { cell: (entry: Entry) => string | number | null })[] = [
  { heading: 'No.', isNumber: true, cell: ({ number }) => number },
  { heading: 'Title', cell: ({ title }) => shorten(title, LONGEST_CELL) },
  { heading: 'Author', cell: ({ author }) => author && shorten(author, LONGEST_CELL) },
  { heading: 'Size', isNumber: true, cell: ({ width, height }) => `${width}x${height}` },
  { heading: 'Boxes', isNumber: true, cell: ({ boxes }) => boxes },
  { heading: 'MaxMoves', isNumber: true, cell: ({ maxMoves }) => maxMoves },
  { heading: 'Solutions', isNumber: true, cell: ({ solutions }) => solutions.length || null },
  { heading: 'Problem', cell: ({ problem }) => problem },
];

export function addList(program: Command): void {
  program
    .command('list')
    .description('list the levels of a pack, with the reason for any that cannot be played')
    .argument('<file>', FILE_HELP)
    .option('--level <levels>', LEVELS_HELP)
    .addOption(encodingOption())
    .option('--json', 'print JSON, with the boards and the solutions')
    .action(list);
}

async function list(file: string, options: PackOptions & { level?: string; json?: boolean }): Promise<void> {
  const pack = await loadPack(file, options);
  const levels = selectLevels(pack, options.level).map(entryOf);
  if (options.json)
    return print(JSON.stringify({ title: pack.title, levels, warnings: pack.warnings.map(textOf) }));
  const columns = COLUMNS.filter(({ cell }) => levels.some((entry) => cell(entry) !== null));
  const rows = levels.map((entry) => columns.map(({ cell }) => String(cell(entry) ?? '')));
  return print(`${pack.title}: ${count(pack.levels.length, 'level')}\n\n${makeTable(columns, rows)}`);
}

function entryOf({ number, title, author, board, maxMoves, solutions, problem }: NumberedLevel): Entry {
  const level = problem ? null : survey(board);
  return {
    number,
    title,
    author,
    width: widthOf(board),
    height: board.length,
    boxes: level?.ok ? level.value.boxCount : null,
    maxMoves,
    rows: board,
    solutions: solutions.map(({ lurd }) => lurd),
    problem: problem && textOf(problem),
  };
}
