import type { Command } from 'commander';
import { fail } from '../../shared/base/result';
import { count, figure } from '../../shared/base/words';
import { textOf } from '../../shared/messages/text';
import { parseLevel } from '../../shared/sokoban/level';
import type { Measure } from '../../shared/sokoban/scores';
import { scoreOf } from '../../shared/sokoban/scores';
import { makeRow, searchEach } from './each-level';
import {
  encodingOption,
  FILE_HELP,
  LEVELS_HELP,
  loadPack,
  type NumberedLevel,
  type PackOptions,
  selectLevels,
  selectPlayable,
} from './input';
import { EXIT, print, tell } from './output';
import { checkSolutionsFile, loadForWriting, withSolutions } from './pack-output';
import {
  measureOption,
  memoryOption,
  type Outcome,
  SearchThreads,
  threadsOption,
  timeOption,
} from './search';

interface Options extends PackOptions {
  level?: string;
  time: number;
  threads: number;
  memory: number;
  optimal?: Measure;
  out?: string;
  json?: boolean;
}

interface Entry extends Omit<Outcome, 'failure'> {
  number: number;
  moves: number | null;
  pushes: number | null;
  warning: string | null;
}

const HEADINGS = ['No.', 'Status', 'Moves', 'Pushes', 'Seconds', 'LURD'];
const NO_ANSWER = {
  status: 'unknown',
  lurd: null,
  moves: null,
  pushes: null,
  proved: false,
  seconds: 0,
} as const;

export function addSolve(program: Command, setStatus: (status: number) => void): void {
  program
    .command('solve')
    .description('solve levels; the exit status is 1 unless all are solved. Ctrl+C keeps what was found')
    .argument('<file>', FILE_HELP)
    .option('--level <levels>', LEVELS_HELP)
    .addOption(timeOption('the longest that a level may take'))
    .addOption(threadsOption('levels side by side, or strategies on a single level'))
    .addOption(memoryOption('the most that each thread may take'))
    .addOption(measureOption('--optimal', 'look for the fewest moves, or pushes, and for a proof'))
    .option('--out <file>', 'write the pack with the new solutions to a .sok file')
    .addOption(encodingOption())
    .option('--json', 'print a line of JSON for each level')
    .action(async (file, options) => setStatus(await solve(file, options)));
}

async function solve(file: string, options: Options): Promise<number> {
  const output = options.out === undefined ? null : await loadForWriting(file, options.out, options);
  const pack = output?.pack ?? (await loadPack(file, options));
  const levels = selectLevels(pack, options.level);
  if (levels.length === 1) selectPlayable(pack, options.level);
  if (options.out !== undefined) await checkSolutionsFile(options.out);
  if (!options.json) await print(makeRow(HEADINGS));

  const found = new Map<number, string>();
  const threads = new SearchThreads({
    threads: levels.length === 1 ? options.threads : 1,
    megabytes: options.memory,
  });
  try {
    await searchEach(levels, options, threads, {
      async search(level) {
        const entry = await solveLevel(level, options, threads);
        if (entry.lurd !== null) found.set(entry.number, entry.lurd);
        return entry;
      },
      print: (entry) => printEntry(entry, options),
      summary: () => `${figure(found.size)} of ${figure(levels.length)} solved`,
    });
  } finally {
    // Every level is written, solved or not, so that they keep their numbers and a pack can replace itself.
    const saving =
      output?.write((latest) => withSolutions(latest, pack, found, 'solver')) ?? Promise.resolve();
    await saving.finally(() => threads.close());
  }
  if (!options.json) await print(`\nSolved ${figure(found.size)} of ${count(levels.length, 'level')}.`);
  return found.size === levels.length ? EXIT.done : EXIT.no;
}

async function solveLevel(
  { number, board, problem, maxMoves }: NumberedLevel,
  { time, optimal }: Options,
  threads: SearchThreads,
): Promise<Entry> {
  const parsed = problem ? fail(problem) : parseLevel(board);
  if (!parsed.ok)
    return { ...NO_ANSWER, number, warning: `level ${number} cannot be played: ${textOf(parsed.error)}.` };
  const level = parsed.value;
  const { failure, ...outcome } = await threads.search(
    { board, level },
    optimal ? { task: 'optimal', by: optimal, seconds: time } : { task: 'check', lurd: '', seconds: time },
  );
  const warning = failure && `a search of level ${number} ended early: ${failure}`;
  if (outcome.lurd === null) return { ...NO_ANSWER, ...outcome, number, warning };
  const { moves, pushes } = scoreOf(level, outcome.lurd);
  const excess =
    maxMoves !== null && moves > maxMoves
      ? `the solution of level ${number} is over its MaxMoves of ${figure(maxMoves)}.`
      : null;
  return { ...outcome, number, moves, pushes, warning: warning ?? excess };
}

function printEntry(entry: Entry, { json }: Options): Promise<void> {
  const { number, status, lurd, moves, pushes, proved, seconds, warning } = entry;
  if (warning) tell('warning', warning);
  if (json) return print(JSON.stringify({ number, status, lurd, moves, pushes, proved, seconds }));
  return print(makeRow([number, proved ? 'optimal' : status, moves, pushes, seconds.toFixed(2), lurd]));
}
