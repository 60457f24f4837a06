import { computed, signal } from '@preact/signals';
import { QUICK_SECONDS } from '../../../shared/app/jobs';
import type { Result } from '../../../shared/base/result';
import type { Message } from '../../../shared/messages/message';
import { t } from '../../../shared/messages/text';
import { sharedStart } from '../../../shared/sokoban/direction';
import type { Game } from '../../../shared/sokoban/game';
import { squareName } from '../../../shared/sokoban/grid';
import type { Level } from '../../../shared/sokoban/level';
import type { Nudge } from '../../../shared/solver/hints/route';
import { bestNudge, firstPushedAfter, lastOnRoute, Route } from '../../../shared/solver/hints/route';
import type { SearchOutcome, SearchRequest } from '../../../shared/solver/requests';
import { Latest, type Scope } from '../../shell/scope';
import { travel } from '../board/moves';
import type { PlaySession } from '../session';
import { KeptSearch } from '../solver/kept-search';

/** `checkSolvable` only ever gets a yes or a no. */
type Asking = 'hint' | 'checkSolvable';

export type Hint =
  | { stage: 'searching'; asking: Asking }
  | { stage: 'unknown'; asking: Asking; seconds: number; cause: Message }
  | { stage: 'solvable' | 'unsolvable' | 'rewinding' }
  | { stage: 'box' | 'route'; nudge: Nudge }
  /**
   * `safeMoves` is null if no solvable position was found, and `isCertain` says that there is no later one.
   * `culprit` is the box whose push is known to have lost the level.
   */
  | { stage: 'lost'; safeMoves: number | null; isCertain: boolean; culprit: number | null };

const FIRST_SECONDS = 20;
const LONGER = 4;

/** Hints by degrees: the box, its route, and the move. A hint holds while the player only walks about. */
export class Hints {
  readonly #session: PlaySession;
  readonly #shown = signal<Hint | null>(null);
  readonly #search: Latest;
  readonly #kept: KeptSearch;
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
    this.#kept = new KeptSearch(session);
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

  get #nudge(): Nudge | null {
    return bestNudge(this.#routes, this.#session.forward.position);
  }

  /** Each call reveals one degree more. */
  next(): void {
    const session = this.#session;
    session.playback.stop();
    const { shown } = this;
    if (shown?.stage === 'rewinding' || (shown?.stage === 'searching' && shown.asking === 'hint')) {
      if (this.#pressesAhead !== null) this.#pressesAhead++;
      return;
    }
    if (shown?.stage === 'lost') {
      const { safeMoves } = shown;
      this.dismiss();
      if (safeMoves === null) return;
      session.change((game) => game.goTo(safeMoves));
    }
    const nudge = this.#nudge;
    // A shorter solution may have come to light since the last press.
    const seen = shown && 'nudge' in shown && `${shown.nudge.path}` === `${nudge?.path}` ? shown.stage : null;
    if (!nudge) void this.#investigate('hint');
    else if (seen === 'route') {
      this.dismiss();
      travel(session, nudge.steps, 'hint');
    } else this.#reveal(nudge, seen === 'box');
  }

  /** Says yes or no and nothing more, so it counts as no help. */
  checkSolvable(): void {
    this.#session.playback.stop();
    if (this.#nudge) this.#show({ stage: 'solvable' });
    else if (this.shown?.stage !== 'searching' && this.shown?.stage !== 'rewinding')
      void this.#investigate('checkSolvable');
  }

  dismiss(): void {
    this.#show(null);
  }

  #show(hint: Hint | null): void {
    this.#search.cancel();
    if (hint?.stage !== 'unknown') this.#kept.drop();
    this.#pressesAhead = null;
    this.#shown.value = hint;
  }

  #reveal(nudge: Nudge, isBoxKnown: boolean): void {
    const session = this.#session;
    const { level, view, preferences, services } = session;
    const stage = isBoxKnown || level.boxCount === 1 ? 'route' : 'box';
    session.change((game) => {
      game.isHinted = true;
    });
    this.#show({ stage, nudge });
    view.bringIntoView(stage === 'box' ? nudge.path.slice(0, 1) : nudge.path);
    // Without coordinates the banner names no squares, and a screen reader cannot see the ring.
    if (!preferences.coordinates) services.announce('message', describeByName(level, stage, nudge));
  }

  async #investigate(asking: Asking): Promise<void> {
    const { shown } = this;
    const seconds = shown?.stage === 'unknown' ? shown.seconds * LONGER : FIRST_SECONDS;
    const search = this.#search.begin();
    this.#shown.value = { stage: 'searching', asking };
    this.#pressesAhead = 0;
    let hint = await this.#check(search, seconds, asking);
    if (asking === 'hint' && hint.stage === 'unsolvable' && !search.isClosed)
      hint = await this.#rewind(search, seconds);
    if (search.isClosed) return;
    let presses = this.#pressesAhead ?? 0;
    const nudge = asking === 'hint' && hint.stage === 'solvable' && this.#nudge;
    if (nudge) this.#reveal(nudge, false);
    else this.#show(hint);
    for (; presses > 0 && !this.#session.forward.isCompleted; presses--) {
      this.next();
      if (presses > 1) this.#session.playback.finishBrief();
    }
  }

  async #check(search: Scope, seconds: number, asking: Asking): Promise<Hint> {
    const { forward, deadlocks } = this.#session;
    // Since a kept search began, the player has at most walked about.
    const lurd = this.#kept.request?.lurd ?? forward.lurd();
    const deadlock = await deadlocks.check(forward.position, search);
    if (deadlock.ok && deadlock.value) return { stage: 'unsolvable' };
    // Not a mere check, whose solution wanders: hints would lead a long way round.
    const outcome = await this.#ask(search, { task: 'solve', lurd, seconds, goodEnough: null });
    if (!outcome.ok) return { stage: 'unknown', asking, seconds, cause: outcome.error };
    const { status, solution, isOutOfMemory } = outcome.value;
    if (status === 'unsolvable') return { stage: 'unsolvable' };
    if (solution) this.#found.push(new Route(forward.level, solution));
    const cause: Message = { code: isOutOfMemory ? 'hintOutOfMemory' : 'hintOutOfTime' };
    return solution ? { stage: 'solvable' } : { stage: 'unknown', asking, seconds, cause };
  }

  async #rewind(search: Scope, seconds: number): Promise<Hint> {
    this.#shown.value = { stage: 'rewinding' };
    const { forward } = this.#session;
    const lurd = forward.lurd();
    const known = lastOnRoute(this.#routes, forward);
    const outcome = await this.#ask(search, { task: 'rewind', lurd, safeMoves: known, seconds });
    const { solution = null, status = 'unknown' } = outcome.ok ? outcome.value : {};
    const safeMoves = solution ? sharedStart(lurd, solution) : known;
    const isCertain = status !== 'unknown';
    const culprit = isCertain && safeMoves !== null ? firstPushedAfter(safeMoves, forward) : null;
    return { stage: 'lost', safeMoves, isCertain, culprit };
  }

  async #ask({ signal }: Scope, request: SearchRequest): Promise<Result<SearchOutcome>> {
    const { level, services } = this.#session;
    let outcome = await services.jobs.run(
      'quickSearch',
      { level, request: { ...request, seconds: QUICK_SECONDS } },
      { signal },
    );
    if (!signal.aborted && (!outcome.ok || outcome.value.status === 'unknown')) {
      this.#pressesAhead = null;
      outcome = await this.#kept.run(request, { signal });
    }
    return outcome;
  }
}

export function describeByName(level: Level, stage: 'box' | 'route', { path }: Nudge): string {
  const [box, target] = [squareName(level, path[0] as number), squareName(level, path.at(-1) as number)];
  return stage === 'box' ? t('hintBoxAt', { box }) : t('hintRouteTo', { box, target });
}
