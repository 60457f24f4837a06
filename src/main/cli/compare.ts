import { type Command, Option } from 'commander';
import { count, figure } from '../../shared/base/words';
import { type Comparison, compareSolutions, type Side } from '../../shared/sokoban/lines/compare';
import type { Counted } from '../../shared/sokoban/lines/splice';
import {
  addMovesOptions,
  encodingOption,
  FILE_HELP,
  loadMoves,
  loadPack,
  type MovesOptions,
  type PackOptions,
  STANDARD_INPUT,
  selectPlayable,
  solutionOrTell,
  sourceOf,
} from './input';
import { BadInput, type Column, EXIT, makeTable, print, scoreText } from './output';

interface Options extends MovesOptions, PackOptions {
  level?: string;
  with?: string;
  withFile?: string;
  json?: boolean;
}

const COLUMNS: Column[] = [
  { heading: 'Section', isNumber: true },
  { heading: 'Pushes of A', isNumber: true },
  { heading: 'Pushes of B', isNumber: true },
  { heading: 'A', isNumber: true },
  { heading: 'B', isNumber: true },
  { heading: 'Gain' },
];

export function addCompare(program: Command, setStatus: (status: number) => void): void {
  const command = program
    .command('compare')
    .description('line two solutions up by the positions that they share, and splice the best of both')
    .argument('<file>', FILE_HELP);
  addMovesOptions(command)
    .option('--with <text>', 'the moves of the second solution')
    .addOption(new Option('--with-file <file>', 'a file of those, or - for standard input').conflicts('with'))
    .addOption(encodingOption())
    .option('--json', 'print JSON, with the moves of every section')
    .action(async (file, options) => setStatus(await compare(file, options)));
}

async function compare(file: string, options: Options): Promise<number> {
  const second: MovesOptions = { moves: options.with, movesFile: options.withFile };
  if ((second.moves ?? second.movesFile) === undefined)
    throw new BadInput('give the second solution with --with or --with-file');
  if (sourceOf(options) === STANDARD_INPUT && sourceOf(second) === STANDARD_INPUT)
    throw new BadInput('the two solutions cannot both come from standard input');
  const lettersA = await loadMoves(options, file);
  const lettersB = await loadMoves(second, file).catch((error) => {
    throw error instanceof BadInput ? new BadInput(`--with: ${error.message}`) : error;
  });
  const chosen = selectPlayable(await loadPack(file, options), options.level);
  const a = solutionOrTell(chosen, lettersA, 'the moves of --moves');
  const b = a && solutionOrTell(chosen, lettersB, 'the moves of --with');
  const comparison = a && b && compareSolutions(chosen.level, a, b);
  if (!comparison) return EXIT.no;
  await print(options.json ? jsonOf(comparison) : describe(comparison));
  return EXIT.done;
}

function jsonOf({ a, b, sections, spliced }: Comparison): string {
  const plain = ({ lurd, moves, pushes }: Counted): Counted => ({ lurd, moves, pushes });
  return JSON.stringify({
    a,
    b,
    sections: sections.map((section) => ({ a: plain(section.a), b: plain(section.b) })),
    spliced: plain(spliced),
  });
}

function describe({ a, b, sections, spliced }: Comparison): string {
  const rows = sections.map((section, index) => [
    figure(index + 1),
    pushesOf(section.a),
    pushesOf(section.b),
    `${section.a.moves}/${section.a.pushes}`,
    `${section.b.moves}/${section.b.pushes}`,
    section.differs ? gainOf(section.a, section.b) : 'the same moves',
  ]);
  return [
    makeTable(COLUMNS, rows),
    '',
    `A        ${scoreText(a)}`,
    `B        ${scoreText(b)}`,
    `Spliced  ${scoreText(spliced)}`,
    `LURD     ${spliced.lurd}`,
  ].join('\n');
}

function pushesOf({ pushesBefore, pushes }: Side): string {
  return pushes > 1 ? `${pushesBefore + 1}-${pushesBefore + pushes}` : String(pushesBefore + 1);
}

function gainOf(a: Side, b: Side): string {
  const gains = (name: string, own: Side, other: Side): string[] => {
    const [moves, pushes] = [other.moves - own.moves, other.pushes - own.pushes];
    const saved = [moves > 0 && count(moves, 'move'), pushes > 0 && count(pushes, 'push', 'pushes')];
    return saved.some(Boolean) ? [`${name} saves ${saved.filter(Boolean).join(', ')}`] : [];
  };
  return [...gains('A', a, b), ...gains('B', b, a)].join('; ') || 'none';
}
