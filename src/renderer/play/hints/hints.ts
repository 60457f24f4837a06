import { computed, signal } from '@preact/signals';
import type { Result } from '../../../shared/base/result';
import type { Message } from '../../../shared/messages/message';
import { sharedStart } from '../../../shared/sokoban/direction';
import type { Game } from '../../../shared/sokoban/game';
import type { Nudge } from '../../../shared/solver/hints/route';
import { bestNudge, lastOnRoute, Route } from '../../../shared/solver/hints/route';
import type { SearchOutcome, SearchRequest } from '../../../shared/solver/requests';
import { Latest, type Scope } from '../../shell/scope';
import { travel } from '../board/moves';
import type { PlaySession } from '../session';

export type Hint =
  | { stage: 'searching' | 'rewinding' | 'solvable' }
  | { stage: 'unknown'; seconds: number; cause: Message }
  | { stage: 'box' | 'target'; nudge: Nudge }
  /** `safeMoves` is null if no solvable position was found, and `isCertain` says that there is no later one. */
  | { stage: 'lost'; safeMoves: number | null; isCertain: boolean };

/** Small levels are answered by the window's own worker, sooner than a process could start. */
const QUICK_SECONDS = 0.06;
const FIRST_SECONDS = 20;
const LONGER = 4;

/** Hints by degrees. A hint holds while the player only walks about. */
export class Hints {
  readonly #session: PlaySession;
  readonly #shown = signal<Hint | null>(null);
  readonly #search: Latest;
  /** Solutions that hints have found. The player does not get to see them. */
  readonly #found: Route[] = [];
  /** Known solutions answer at once, even where the solver cannot. */
  readonly #known = computed((): Route[] =>
    this.#session.solutions.all.map(({ lurd }) => new Route(this.#session.level, lurd)),
  );
  /** Presses that have come while a quick answer is awaited, and count once it is there. Null at other times. */
  #pressesAhead: number | null = null;

  constructor(session: PlaySession) {
    this.#session = session;
    this.#search = new Latest(session);
    let last: { game: Game; pushes: number } | null = null;
    session.watch(() => {
      const { game, preferences } = session;
      const { pushes } = game.travelled;
      if (game !== last?.game || pushes !== last.pushes || !preferences.helpOffered) this.dismiss();
      last = { game, pushes };
    });
  }

  /** What has been revealed about the current position. */
  get shown(): Hint | null {
    return this.#shown.value;
  }

  get #routes(): Route[] {
    return [...this.#found, ...this.#known.value];
  }

  /** Each call reveals one degree more. */
  next(): void {
    const session = this.#session;
    session.playback.stop();
    if (this.#pressesAhead !== null) return void this.#pressesAhead++;
    const { shown } = this;
    const nudge = bestNudge(this.#routes, session.forward.position);
    if (shown?.stage === 'lost') {
      const { safeMoves } = shown;
      this.dismiss();
      if (safeMoves !== null) session.change((game) => game.goTo(safeMoves));
    } else if (!nudge) {
      if (!shown || shown.stage === 'unknown')
        void this.#investigate(shown ? shown.seconds * LONGER : FIRST_SECONDS);
    } else if (shown?.stage === 'target') {
      this.dismiss();
      travel(session, nudge.steps, 'hint');
    } else if (shown?.stage === 'solvable' || shown?.stage === 'box') {
      session.change((game) => {
        game.isHinted = true;
      });
      this.#shown.value = { stage: shown.stage === 'box' ? 'target' : 'box', nudge };
      session.view.bringIntoView(shown.stage === 'box' ? [nudge.box, nudge.target] : [nudge.box]);
    } else {
      this.dismiss();
      this.#shown.value = { stage: 'solvable' };
    }
  }

  dismiss(): void {
    this.#search.cancel();
    this.#pressesAhead = null;
    this.#shown.value = null;
  }

  async #investigate(seconds: number): Promise<void> {
    const search = this.#search.begin();
    this.#shown.value = { stage: 'searching' };
    this.#pressesAhead = 0;
    const hint = (await this.#check(search, seconds)) ?? (await this.#rewind(search, seconds));
    if (search.isClosed) return;
    let presses = this.#pressesAhead ?? 0;
    this.#pressesAhead = null;
    this.#shown.value = hint;
    for (; presses > 0 && !this.#session.forward.isCompleted; presses--) {
      this.next();
      if (presses > 1) this.#session.playback.finishBrief();
    }
  }

  /** Null if the position is lost. */
  async #check(search: Scope, seconds: number): Promise<Hint | null> {
    const { forward, deadlocks } = this.#session;
    const lurd = forward.lurd();
    const deadlock = await deadlocks.check(forward.position, search);
    if (deadlock.ok && deadlock.value) return null;
    const outcome = await this.#ask(search, { task: 'check', lurd, seconds });
    if (!outcome.ok) return { stage: 'unknown', seconds, cause: outcome.error };
    const { status, solution, isOutOfMemory } = outcome.value;
    if (status === 'unsolvable') return null;
    const cause: Message = { code: isOutOfMemory ? 'hintOutOfMemory' : 'hintOutOfTime' };
    return solution ? { stage: 'solvable' } : { stage: 'unknown', seconds, cause };
  }

  async #rewind(search: Scope, seconds: number): Promise<Hint | null> {
    if (search.isClosed) return null;
    this.#shown.value = { stage: 'rewinding' };
    const lurd = this.#session.forward.lurd();
    const safeMoves = lastOnRoute(this.#routes, this.#session.forward);
    const outcome = await this.#ask(search, { task: 'rewind', lurd, safeMoves, seconds });
    const { solution = null, status = 'unknown' } = outcome.ok ? outcome.value : {};
    return {
      stage: 'lost',
      safeMoves: solution ? sharedStart(lurd, solution) : safeMoves,
      isCertain: status !== 'unknown',
    };
  }

  async #ask({ signal }: Scope, request: SearchRequest): Promise<Result<SearchOutcome>> {
    const {
      level,
      entry,
      services: { jobs },
    } = this.#session;
    let outcome = await jobs.run(
      'quickSearch',
      { level, request: { ...request, seconds: QUICK_SECONDS } },
      { signal },
    );
    if (!signal.aborted && (!outcome.ok || outcome.value.status === 'unknown')) {
      this.#pressesAhead = null;
      outcome = await jobs.run('search', { board: entry.board, request }, { signal });
    }
    if (outcome.ok && outcome.value.solution) this.#found.push(new Route(level, outcome.value.solution));
    return outcome;
  }
}
