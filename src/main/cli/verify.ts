import type { Command } from 'commander';
import { figure } from '../../shared/base/words';
import { type FirstDeadlock, firstDeadlock } from '../../shared/sokoban/deadlocks/detector';
import { stepsOf } from '../../shared/sokoban/direction';
import { replay, type Score, scoreOf } from '../../shared/sokoban/scores';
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
import { EXIT, print } from './output';

interface Verdict extends Score {
  solved: boolean;
  lurd: string;
  blockedAt: number | null;
  overMaxMoves: boolean;
  deadlock: FirstDeadlock | null;
}

export function addVerify(program: Command, setStatus: (status: number) => void): void {
  const command = program
    .command('verify')
    .description('replay moves on a level and score them; the exit status is 1 unless they solve it')
    .argument('<file>', FILE_HELP);
  addMovesOptions(command)
    .addOption(encodingOption())
    .option('--json', 'print JSON')
    .action(async (file, options) => setStatus(await verify(file, options)));
}

async function verify(
  file: string,
  options: MovesOptions & PackOptions & { level?: string; json?: boolean },
): Promise<number> {
  const letters = await loadMoves(options, file);
  const { level, maxMoves } = selectPlayable(await loadPack(file, options), options.level);
  const { solved, lurd, blockedAt } = replay(level, letters);
  const verdict: Verdict = {
    solved,
    lurd,
    ...scoreOf(level, lurd),
    blockedAt,
    overMaxMoves: maxMoves !== null && lurd.length > maxMoves,
    deadlock: firstDeadlock(level, stepsOf(lurd)),
  };
  await print(options.json ? JSON.stringify(verdict) : describe(verdict, maxMoves));
  return solved ? EXIT.done : EXIT.no;
}

function describe(verdict: Verdict, maxMoves: number | null): string {
  const { solved, blockedAt, deadlock } = verdict;
  const outcome = blockedAt ? `Not solved: move ${figure(blockedAt)} is blocked` : 'Not solved';
  const since = deadlock?.move ? `after move ${figure(deadlock.move)}` : 'from the start';
  const facts = {
    Moves: figure(verdict.moves),
    Pushes: figure(verdict.pushes),
    'Box lines': figure(verdict.boxLines),
    'Box changes': figure(verdict.boxChanges),
    'Pushing sessions': figure(verdict.pushingSessions),
    'Player lines': figure(verdict.playerLines),
    MaxMoves: maxMoves && `${verdict.overMaxMoves ? 'over' : 'within'} the limit of ${figure(maxMoves)}`,
    Deadlock: deadlock && `${deadlock.kind}, ${since}`,
    LURD: verdict.lurd,
  };
  const lines = Object.entries(facts).flatMap(([name, value]) => (value ? `${name.padEnd(18)}${value}` : []));
  return [solved ? 'Solved' : outcome, '', ...lines].join('\n');
}
