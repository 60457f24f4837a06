import { type Command, InvalidArgumentError, Option } from 'commander';
import { count, figure } from '../../shared/base/words';
import type { Pack } from '../../shared/packs/pack';
import type { Board } from '../../shared/sokoban/board';
import { countPushes } from '../../shared/sokoban/direction';
import { type Level, parseLevel } from '../../shared/sokoban/level';
import { type Counted, counted } from '../../shared/sokoban/lines/splice';
import { compareBy, type Measure, scoreOf } from '../../shared/sokoban/scores';
import type { PushRange } from '../../shared/solver/optimizer/range';
import { makeRow, searchEach } from './each-level';
import {
  addMovesOptions,
  encodingOption,
  FILE_HELP,
  loadMoves,
  loadPack,
  type MovesOptions,
  orStop,
  type PackOptions,
  selectLevels,
  selectPlayable,
  solutionOrTell,
} from './input';
import { BadInput, EXIT, ProgressBar, print, scoreText, tell } from './output';
import { checkSolutionsFile, loadForWriting, withSolutions } from './pack-output';
import { measureOption, SearchThreads, threadsOption, timeOption } from './search';

interface Options extends MovesOptions, PackOptions {
  level?: string;
  by: Measure;
  time: number;
  threads: number;
  from?: number;
  to?: number;
  out?: string;
  json?: boolean;
}

/** A solution to shorten. */
interface Task {
  number: number;
  board: Board;
  lurd: string;
  others: string[];
  range: PushRange | undefined;
}

interface Entry {
  number: number;
  before: Counted;
  after: Counted;
  proved: boolean;
  seconds: number;
}

const HEADINGS = ['No.', 'Status', 'Moves', 'Saved', 'Pushes', 'Saved', 'Seconds', 'LURD'];

export function addOptimize(program: Command, setStatus: (status: number) => void): void {
  const command = program
    .command('optimize')
    .description("shorten a solution or, with --out and no moves, a pack's; Ctrl+C ends with the best so far")
    .argument('<file>', FILE_HELP);
  addMovesOptions(command, 'the level, counted from 1; without moves, any levels, such as 1-20 or 1,4,9')
    .addOption(measureOption('--by', 'what to lower first').default('moves'))
    .addOption(pushOption('--from', 'the first push that may change, counted from 1'))
    .addOption(pushOption('--to', 'the last push that may change'))
    .addOption(timeOption('the longest that a level may take'))
    .addOption(threadsOption('levels side by side'))
    .option('--out <file>', 'write the pack with the better solutions to a .sok file')
    .addOption(encodingOption())
    .option('--json', 'print a line of JSON for each level')
    .action(async (file, options) => setStatus(await optimize(file, options)));
}

function pushOption(name: string, description: string): Option {
  return new Option(`${name} <push>`, description).argParser((text) => {
    if (/^\d+$/.test(text) && Number(text) >= 1) return Number(text);
    throw new InvalidArgumentError('It takes the number of a push, counted from 1.');
  });
}

async function optimize(file: string, options: Options): Promise<number> {
  const { out, from, to } = options;
  const hasMoves = (options.moves ?? options.movesFile) !== undefined;
  if (!hasMoves && out === undefined)
    throw new BadInput(
      "give the moves with --moves or --moves-file, or use --out to optimise the pack's solutions",
    );
  if (from && to && from > to) throw new BadInput(`--from ${from} comes after --to ${to}`);
  const letters = hasMoves ? await loadMoves(options, file) : null;
  const output = out === undefined ? null : await loadForWriting(file, out, options);
  const pack = output?.pack ?? (await loadPack(file, options));
  if (out !== undefined) await checkSolutionsFile(out);
  const tasks = letters === null ? tasksIn(pack, options) : tasksFor(letters, pack, options);
  const [first] = tasks;
  if (!first) return EXIT.no;

  const found = new Map<number, string>();
  const threads = new SearchThreads();
  const search = async (task: Task, onImproved?: (lurd: string) => void): Promise<Entry> => {
    const entry = await shorten(task, options, threads, onImproved);
    found.set(task.number, entry.after.lurd);
    return entry;
  };
  try {
    return await (hasMoves
      ? optimizeOne(first, options, search)
      : optimizeAll(tasks, options, threads, search));
  } finally {
    const saving = output?.write((latest) => withSolutions(latest, pack, found, 'optimizer'));
    await Promise.resolve(saving).finally(() => threads.close());
  }
}

/** None if the moves are no solution. */
function tasksFor(letters: string, pack: Pack, options: Options): Task[] {
  const chosen = selectPlayable(pack, options.level);
  const { number, board } = chosen;
  const lurd = solutionOrTell(chosen, letters);
  return lurd ? [{ number, board, lurd, others: [], range: rangeIn(lurd, number, options) }] : [];
}

/** For each level that has a solution: the best, with the others to take parts from. */
function tasksIn(pack: Pack, options: Options): Task[] {
  const levels = selectLevels(pack, options.level);
  if (levels.length === 1) selectPlayable(pack, options.level);
  const tasks = levels.flatMap(({ number, board, solutions }): Task[] => {
    if (solutions.length === 0) return [];
    const level = levelOf({ number, board });
    const [lurd = '', ...others] = solutions
      .map(({ lurd }) => ({ lurd, score: scoreOf(level, lurd) }))
      .sort((a, b) => compareBy(options.by)(a.score, b.score))
      .map(({ lurd }) => lurd);
    return [{ number, board, lurd, others, range: rangeIn(lurd, number, options) }];
  });
  const without = levels.length - tasks.length;
  if (tasks.length === 0)
    tell('error', 'nothing to optimise: the file has no solution of the levels asked for');
  else if (without > 0) tell('warning', `${count(without, 'level')} without a solution skipped.`);
  return tasks;
}

function levelOf({ number, board }: Pick<Task, 'number' | 'board'>): Level {
  return orStop(parseLevel(board), `level ${number} cannot be played`);
}

function rangeIn(lurd: string, number: number, { from, to }: Options): PushRange | undefined {
  if (from === undefined && to === undefined) return undefined;
  const pushes = countPushes(lurd);
  for (const [name, push = 1] of Object.entries({ '--from': from, '--to': to })) {
    if (push > pushes)
      throw new BadInput(
        `${name} ${push}: the solution of level ${number} has only ${count(pushes, 'push', 'pushes')}`,
      );
  }
  return { from: from ?? 1, to: to ?? pushes };
}

async function shorten(
  task: Task,
  { by, time }: Options,
  threads: SearchThreads,
  onImproved?: (lurd: string) => void,
): Promise<Entry> {
  const { number, board, lurd, others, range } = task;
  const { proved, seconds, failure, ...outcome } = await threads.search(
    { board, level: levelOf(task) },
    { task: 'optimize', lurd, by, seconds: time, range, others, secondary: true },
    onImproved,
  );
  if (failure) tell('warning', `the search of level ${number} ended early: ${failure}`);
  return { number, before: counted(lurd), after: counted(outcome.lurd ?? lurd), proved, seconds };
}

type Search = (task: Task, onImproved?: (lurd: string) => void) => Promise<Entry>;

async function optimizeOne(task: Task, { by, time, json }: Options, search: Search): Promise<number> {
  const started = Date.now();
  let text = scoreText(counted(task.lurd));
  const bar = new ProgressBar(() => ({ share: (Date.now() - started) / 1000 / time, text }));
  const { before, after, proved, seconds } = await search(task, (better) => {
    text = scoreText(counted(better));
  }).finally(() => bar.close());
  const lines = [
    `Before  ${scoreText(before)}`,
    `After   ${scoreText(after)}`,
    `Proved  ${proved ? `yes: no solution has fewer ${by}` : `no: a solution with fewer ${by} may exist`}`,
    `LURD    ${after.lurd}`,
  ];
  await print(json ? JSON.stringify({ ...after, proved, seconds }) : lines.join('\n'));
  return EXIT.done;
}

async function optimizeAll(
  tasks: Task[],
  options: Options,
  threads: SearchThreads,
  search: Search,
): Promise<number> {
  if (!options.json) await print(makeRow(HEADINGS));
  let improved = 0;
  const isComplete = await searchEach(tasks, options, threads, {
    search,
    print({ number, before, after, proved, seconds }: Entry) {
      const isBetter = after.lurd !== before.lurd;
      if (isBetter) improved++;
      if (options.json) return print(JSON.stringify({ number, ...after, proved, seconds }));
      const status = proved ? 'optimal' : isBetter ? 'improved' : 'unchanged';
      const figures = [after.moves, before.moves - after.moves, after.pushes, before.pushes - after.pushes];
      return print(makeRow([number, status, ...figures, seconds.toFixed(2), after.lurd]));
    },
    summary: (finished) => `${figure(finished)} of ${figure(tasks.length)} done`,
  });
  if (!options.json) await print(`\nImproved ${figure(improved)} of ${count(tasks.length, 'level')}.`);
  return isComplete ? EXIT.done : EXIT.no;
}
