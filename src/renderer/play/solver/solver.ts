import { batch, signal } from '@preact/signals';
import type { Result } from '../../../shared/base/result';
import type { Help } from '../../../shared/progress/progress';
import type { SearchOutcome, SearchRequest } from '../../../shared/solver/hints/search';
import { startSearch } from '../../analysis/long-search';
import { preferences } from '../../shell/preferences';
import { type OpenLevel, openLevel } from '../../state/level';
import { changeGame } from '../session';
import { keepSolution, solutions } from '../solutions/solutions';

export interface SolverRun {
  open: OpenLevel;
  request: SearchRequest;
  help: Help;
  startedAt: number;
  positions: number;
  /** The best that this run has found. */
  solution: string | null;
  /** Null while it runs. */
  ending: Result<SearchOutcome> | 'stopped' | null;
}

/** The Solver tab's search on this level, running or over. */
export const solverRun = signal<SolverRun | null>(null);

let cancel = (): void => {};
/** The stored solution that the next improvement replaces. */
let provisional: string | null = null;

export function startSolver(request: SearchRequest, help: Help): void {
  const open = openLevel.value;
  if (!open) return;
  stopSolver();
  provisional = null;
  solverRun.value = {
    open,
    request,
    help,
    startedAt: Date.now(),
    positions: 0,
    solution: null,
    ending: null,
  };
  cancel = startSearch({ board: open.entry.board, level: open.level }, request, {
    onUpdate: (update) => ('positions' in update ? change(update) : improve(update.solution)),
    onEnd(outcome) {
      if (outcome.ok && outcome.value.solution) improve(outcome.value.solution);
      end(outcome);
    },
  });
}

export function stopSolver(): void {
  end('stopped');
}

export function stopSolverWhenUnwanted(): void {
  openLevel.subscribe(() => {
    cancel();
    solverRun.value = null;
  });
  preferences.subscribe(({ helpOffered }) => helpOffered || stopSolver());
}

function change(changes: Partial<SolverRun>): void {
  if (solverRun.value) solverRun.value = { ...solverRun.value, ...changes };
}

/** Stored at once, so that leaving the level loses nothing. */
function improve(solution: string): void {
  const run = solverRun.value;
  if (!run || solution === (run.solution ?? (run.request.task === 'optimize' ? run.request.lurd : null)))
    return;
  batch(() => {
    solutions.value = solutions.value.filter(({ lurd }) => lurd !== provisional);
    provisional = solutions.value.some(({ lurd }) => lurd === solution) ? null : solution;
    keepSolution(solution, run.help);
    change({ solution });
  });
}

function end(ending: SolverRun['ending']): void {
  const run = solverRun.peek();
  if (!run || run.ending) return;
  cancel();
  change({ ending });
  const { solution, open, help } = run;
  if (solution) changeGame(() => open.forward.addBranch(solution, help));
}
