import type { Command } from 'commander';
import { count, figure } from '../../shared/base/words';
import type { Measure } from '../../shared/sokoban/scores';
import { replay, scoreOf } from '../../shared/sokoban/scores';
import {
  addMovesOptions,
  encodingOption,
  FILE_HELP,
  loadMoves,
  loadPack,
  type MovesOptions,
  type PackOptions,
  selectPlayable,
} from './input';
import { EXIT, ProgressBar, print, tell } from './output';
import { measureOption, SearchThreads, timeOption } from './search';

interface Options extends MovesOptions, PackOptions {
  level?: string;
  by: Measure;
  time: number;
  json?: boolean;
}

export function addOptimize(program: Command, setStatus: (status: number) => void): void {
  const command = program
    .command('optimize')
    .description('shorten a solution; Ctrl+C ends with the best so far')
    .argument('<file>', FILE_HELP);
  addMovesOptions(command)
    .addOption(measureOption('--by', 'what to lower first').default('moves'))
    .addOption(timeOption('the longest that it may take'))
    .addOption(encodingOption())
    .option('--json', 'print JSON')
    .action(async (file, options) => setStatus(await optimize(file, options)));
}

async function optimize(file: string, options: Options): Promise<number> {
  const letters = await loadMoves(options, file);
  const { board, level, number } = selectPlayable(await loadPack(file, options), options.level);
  const { solved, blockedAt, lurd: given } = replay(level, letters);
  if (!solved) {
    const cause = blockedAt ? `move ${figure(blockedAt)} is blocked` : 'it is not solved after the last';
    tell('error', `the moves are not a solution of level ${number}: ${cause}`);
    return EXIT.no;
  }
  const describe = (lurd: string): string => {
    const { moves, pushes } = scoreOf(level, lurd);
    return `${count(moves, 'move')}, ${count(pushes, 'push', 'pushes')}`;
  };
  const { by, time } = options;
  const started = Date.now();
  let text = describe(given);
  const bar = new ProgressBar(() => ({ share: (Date.now() - started) / 1000 / time, text }));
  const threads = new SearchThreads();
  const outcome = await threads.search(
    { board, level },
    { task: 'optimize', lurd: given, by, seconds: time },
    1,
    (better) => {
      text = describe(better);
    },
  );
  bar.close();
  threads.close();

  const { proved, seconds, failure } = outcome;
  const lurd = outcome.lurd ?? given;
  const { moves, pushes } = scoreOf(level, lurd);
  if (failure) tell('warning', `the search ended early: ${failure}`);
  const lines = [
    `Before  ${describe(given)}`,
    `After   ${describe(lurd)}`,
    `Proved  ${proved ? `yes: no solution has fewer ${by}` : `no: a solution with fewer ${by} may exist`}`,
    `LURD    ${lurd}`,
  ];
  await print(options.json ? JSON.stringify({ lurd, moves, pushes, proved, seconds }) : lines.join('\n'));
  return EXIT.done;
}
