import { signal } from '@preact/signals';
import type { Result } from '../../../shared/base/result';
import type { JobOptions } from '../../../shared/jobs/runner';
import type { SearchOutcome, SearchRequest, SearchUpdate } from '../../../shared/solver/requests';
import { Latest } from '../../shell/scope';
import type { PlaySession } from '../session';

let lastKeeper = 0;

/** A search that is kept when its time runs out, so that it can go on. It holds its memory until it is dropped. */
export class KeptSearch {
  readonly #session: PlaySession;
  readonly #keeping: Latest;
  readonly #waiting = signal<{ keeper: number; request: SearchRequest } | null>(null);

  constructor(session: PlaySession) {
    this.#session = session;
    this.#keeping = new Latest(session);
  }

  /** What the search that can go on was asked, if there is one. */
  get request(): SearchRequest | null {
    return this.#waiting.value?.request ?? null;
  }

  /** Goes on if it is asked the same again, for any time. Whoever aborts it should `drop` it too. */
  async run(request: SearchRequest, options: JobOptions<SearchUpdate>): Promise<Result<SearchOutcome>> {
    const { entry, services } = this.#session;
    const waiting = this.#waiting.peek();
    const isSame = waiting?.request.task === request.task && waiting.request.lurd === request.lurd;
    const keeper = isSame ? waiting.keeper : this.#newKeeper();
    this.#waiting.value = null;
    const outcome = await services.jobs.run('search', { board: entry.board, request, keeper }, options);
    if (options.signal?.aborted) return outcome;
    if (outcome.ok && outcome.value.canGoOn) this.#waiting.value = { keeper, request };
    else this.drop();
    return outcome;
  }

  drop(): void {
    this.#keeping.cancel();
    this.#waiting.value = null;
  }

  #newKeeper(): number {
    const keeper = ++lastKeeper;
    void this.#session.services.jobs.run('keepSearch', { keeper }, { signal: this.#keeping.begin().signal });
    return keeper;
  }
}
