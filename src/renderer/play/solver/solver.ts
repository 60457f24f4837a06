import { batch, signal, untracked } from '@preact/signals';
import type { Result } from '../../../shared/base/result';
import { type Credit, UNKNOWN_MAKER } from '../../../shared/progress/credit';
import { type Credited, creditOfOptimized } from '../../../shared/progress/optimized';
import type { Measure } from '../../../shared/sokoban/scores';
import type { OptimizeOptions } from '../../../shared/solver/optimizer/optimize';
import type { SearchOutcome, SearchRequest, SearchUpdate } from '../../../shared/solver/requests';
import { Latest } from '../../shell/scope';
import type { PlaySession } from '../session';

export interface SolverRun {
  request: SearchRequest;
  /** For what it finds. */
  credit: Credit;
  startedAt: number;
  positions: number;
  /** The best that this run has found. */
  solution: string | null;
  /** Null while it runs. */
  ending: Result<SearchOutcome> | 'stopped' | null;
}

/** The Solver tab's search on this level. What it finds is only offered: the line in play stays as it is. */
export class Solver {
  readonly #session: PlaySession;
  readonly #run = signal<SolverRun | null>(null);
  readonly #search: Latest;
  /** The stored solution that the next improvement replaces. */
  #provisional: string | null = null;

  constructor(session: PlaySession) {
    this.#session = session;
    this.#search = new Latest(session);
    session.watch(() => void (session.preferences.helpOffered || untracked(() => this.stop())));
  }

  /** Running or over. */
  get run(): SolverRun | null {
    return this.#run.value;
  }

  get isBusy(): boolean {
    return this.run?.ending === null;
  }

  async start(request: SearchRequest, credit: Credit): Promise<void> {
    const { entry, services } = this.#session;
    this.stop();
    const { signal } = this.#search.begin();
    this.#provisional = null;
    this.#run.value = { request, credit, startedAt: Date.now(), positions: 0, solution: null, ending: null };
    const onUpdate = (update: SearchUpdate): void =>
      'positions' in update ? this.#change(update) : this.#improve(update.solution);
    const outcome = await services.jobs.run('search', { board: entry.board, request }, { signal, onUpdate });
    if (signal.aborted) return;
    if (outcome.ok && outcome.value.solution) this.#improve(outcome.value.solution);
    this.#end(outcome);
  }

  /** `solution` need not be stored. What is found is its maker's, with the optimiser's help. */
  optimize(solution: Credited, by: Measure, options: OptimizeOptions = {}): Promise<void> {
    const { preferences, solutions } = this.#session;
    const { range, others = [], secondary = true } = options;
    const lenders = others.map((lurd) => solutions.find(lurd) ?? { maker: UNKNOWN_MAKER, help: null });
    const seconds = preferences.solverSeconds;
    return this.start(
      { task: 'optimize', lurd: solution.lurd, by, seconds, range, others, secondary },
      creditOfOptimized(solution, lenders),
    );
  }

  stop(): void {
    this.#end('stopped');
  }

  #change(changes: Partial<SolverRun>): void {
    if (this.run) this.#run.value = { ...this.run, ...changes };
  }

  /** Stored at once, so that leaving the level loses nothing. */
  #improve(solution: string): void {
    const { run } = this;
    const { solutions } = this.#session;
    if (!run || solution === (run.solution ?? (run.request.task === 'optimize' ? run.request.lurd : null)))
      return;
    // One that was only handed back stays its maker's.
    const isBorrowed = run.request.task === 'optimize' && run.request.others?.includes(solution);
    batch(() => {
      if (this.#provisional) solutions.discard(this.#provisional);
      this.#provisional = !isBorrowed && solutions.keep(solution, run.credit) ? solution : null;
      this.#change({ solution });
    });
  }

  #end(ending: SolverRun['ending']): void {
    if (!this.run || this.run.ending) return;
    this.#search.cancel();
    this.#change({ ending });
  }
}
