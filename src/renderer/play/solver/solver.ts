import { batch, signal, untracked } from '@preact/signals';
import type { Result } from '../../../shared/base/result';
import type { Help } from '../../../shared/progress/progress';
import type { SearchOutcome, SearchRequest, SearchUpdate } from '../../../shared/solver/requests';
import { Latest } from '../../shell/scope';
import type { PlaySession } from '../session';

export interface SolverRun {
  request: SearchRequest;
  help: Help;
  startedAt: number;
  positions: number;
  /** The best that this run has found. */
  solution: string | null;
  /** Null while it runs. */
  ending: Result<SearchOutcome> | 'stopped' | null;
}

/** The Solver tab's search on this level. */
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

  async start(request: SearchRequest, help: Help): Promise<void> {
    const { entry, services } = this.#session;
    this.stop();
    const { signal } = this.#search.begin();
    this.#provisional = null;
    this.#run.value = { request, help, startedAt: Date.now(), positions: 0, solution: null, ending: null };
    const onUpdate = (update: SearchUpdate): void =>
      'positions' in update ? this.#change(update) : this.#improve(update.solution);
    const outcome = await services.jobs.run('search', { board: entry.board, request }, { signal, onUpdate });
    if (signal.aborted) return;
    if (outcome.ok && outcome.value.solution) this.#improve(outcome.value.solution);
    this.#end(outcome);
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
    batch(() => {
      if (this.#provisional) solutions.discard(this.#provisional);
      this.#provisional = solutions.keep(solution, run.help) ? solution : null;
      this.#change({ solution });
    });
  }

  #end(ending: SolverRun['ending']): void {
    if (!this.run || this.run.ending) return;
    const { solution, help } = this.run;
    this.#search.cancel();
    this.#change({ ending });
    if (solution) this.#session.change(() => this.#session.forward.addBranch(solution, help));
  }
}
