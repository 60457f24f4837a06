// The entry point of a search thread. It takes one job at a time.
import { parentPort } from 'node:worker_threads';
import type { Level } from '../../shared/sokoban/level';
import { Position } from '../../shared/sokoban/position';
import type { Measure } from '../../shared/sokoban/scores';
import { optimize, solveOptimally } from '../../shared/solver/optimizer/optimize';
import { type Answer, solve } from '../../shared/solver/solve';

export interface Job {
  level: Level;
  seconds: number;
  /** Without a measure, any solution will do. */
  by?: Measure | undefined;
  /** A solution to improve. */
  lurd?: string;
  strategy?: number;
}

export type Verdict = Answer & { proved?: boolean };
export type Report = { improved: string } | { verdict: Verdict };

function report(message: Report): void {
  parentPort?.postMessage(message);
}

function work({ level, seconds, by, lurd, strategy = 0 }: Job): Verdict {
  const started = Date.now();
  const onImproved = (improved: string): void => report({ improved });
  if (by && lurd === undefined && strategy === 0)
    return solveOptimally(new Position(level), by, { seconds }, onImproved);
  const first: Answer =
    lurd === undefined ? solve(new Position(level), { seconds }, strategy) : { status: 'solved', lurd };
  if (!by || first.status !== 'solved') return first;
  onImproved(first.lurd);
  const budget = { seconds: seconds - (Date.now() - started) / 1000 };
  return { status: 'solved', ...optimize(level, first.lurd, by, budget, onImproved) };
}

parentPort?.on('message', (job: Job) => report({ verdict: work(job) }));
