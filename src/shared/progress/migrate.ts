import { copyOfLine } from '../history/move-tree';
import { restoreTree } from '../history/stored';
import { lurdOf, stepsOf } from '../sokoban/direction';
import type { Level } from '../sokoban/level';
import { solutionOf } from '../sokoban/scores';
import { type Credit, compareCredits, type Help, helpIn, UNKNOWN_MAKER } from './credit';
import { type ProgressRecord, RECORD_VERSION, type Solution } from './progress';

type FirstVersion = Omit<ProgressRecord, 'version' | 'solutions'> & { solutions: Omit<Solution, 'maker'>[] };

/**
 * Version 1 names no maker. It also kept a solution as the solver's when the player went on to find the same moves, or
 * finished the solver's start in their own way: only the history tells of that.
 */
export function migrateFirstVersion(record: FirstVersion, level: Level): ProgressRecord {
  const finished = linesFinishedByPlayer(record, level);
  const isPlayers = (help: Help | null): boolean => help !== 'solver' && help !== 'optimizer';
  const hasOwn = finished.size > 0 || record.solutions.some(({ help }) => isPlayers(help));
  const solutions = record.solutions.map((solution): Solution => {
    const { lurd, help } = solution;
    const other = help === 'solver' ? 'solver' : hasOwn ? 'player' : UNKNOWN_MAKER;
    const stored: Credit = { maker: isPlayers(help) ? 'player' : other, help };
    const played = finished.get(lurd) ?? stored;
    return { ...solution, ...(compareCredits(played, stored) < 0 ? played : stored) };
  });
  return { ...record, version: RECORD_VERSION, solutions };
}

function linesFinishedByPlayer({ history }: FirstVersion, level: Level): Map<string, Credit> {
  const finished = new Map<string, Credit>();
  for (const run of restoreTree(history.runs, stepsOf).runs) {
    const last = run.origins.at(-1);
    if (last !== null && last !== 'hint') continue;
    const { moves, origins } = copyOfLine(run);
    const lurd = solutionOf(level, lurdOf(moves));
    if (lurd) finished.set(lurd, { maker: 'player', help: helpIn(new Set(origins)) });
  }
  return finished;
}
