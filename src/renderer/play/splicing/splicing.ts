import { batch, signal } from '@preact/signals';
import { t } from '../../../shared/messages/text';
import { originOf } from '../../../shared/progress/credit';
import { stepsOf } from '../../../shared/sokoban/direction';
import { replays } from '../../../shared/sokoban/game';
import { earlierVisit, lurdTo } from '../../../shared/sokoban/lines/visits';
import { type Measure, solutionOf } from '../../../shared/sokoban/scores';
import { Latest, type Scope } from '../../shell/scope';
import type { PlaySession } from '../session';
import type { Finder } from './finder';
import { type Finding, type Way, withOpening } from './way';

/** In milliseconds: how long a key may have to wait for the index. */
const SLICE = 3;
/** A longer line in play is looked at only on request. */
const LONGEST_WATCHED = 200_000;

/** Where the line in play meets known lines. It looks when the player pauses, so a move costs nothing. */
export class Splicing {
  readonly #session: PlaySession;
  readonly #finding = signal<Finding | null>(null);
  #finder: Finder | null = null;

  constructor(session: PlaySession) {
    this.#session = session;
    const latest = new Latest(session);
    session.watch(() => {
      latest.cancel();
      this.#finding.value = null;
      const { lines, solutions, services, forward } = session;
      if (lines.isMoving || lines.settledGame !== forward || services.isStarting.value) return;
      void session.preferences;
      const hasOthers = solutions.all.length > 0 || forward.history.lines.length > 1;
      if (hasOthers && forward.position.pushes > 0 && forward.lineLength <= LONGEST_WATCHED)
        void this.#look(latest.begin());
    });
  }

  /** For the status line. It describes what `takeShorterWay` would do, unless that is only to go back to the start. */
  get hint(): string | null {
    const finding = this.#finding.value;
    const key = this.#session.services.shortcutOf('takeShorterWay');
    if (finding?.way)
      return t('shorterWayOffered', { text: finding.text, key, isHelp: finding.isHelp === true });
    const visit = this.#session.lines.reachedBefore.value;
    return finding?.text ?? (visit?.moves ? t('reachedBefore', { moves: visit.moves, key }) : null);
  }

  async takeShorterWay(): Promise<void> {
    const session = this.#session;
    session.playback.stop();
    const finder = session.game === session.forward ? await this.#load() : null;
    if (session.isClosed) return;
    for (const _ of finder?.catchUp() ?? []);
    const { game, level, services } = session;
    const way = finder?.worthTelling()?.way?.() ?? this.#throughEarlierVisit() ?? finder?.anyWay();
    if (way && replays(level, stepsOf(way.lurd), game.isReverse)) this.#take(way, finder !== null);
    else services.say(t('noShorterWay'));
  }

  async keepBestOfAll(by: Measure): Promise<void> {
    const { keepBestOfAll } = await import('./best-of-all');
    if (!this.#session.isClosed) this.#session.services.say(keepBestOfAll(this.#session, by));
  }

  async #load(): Promise<Finder> {
    const { Finder } = await import('./finder');
    this.#finder ??= new Finder(this.#session);
    return this.#finder;
  }

  async #look(scope: Scope): Promise<void> {
    const finder = await this.#load();
    if (scope.isClosed) return;
    const steps = finder.catchUp();
    const work = (): void => {
      const until = performance.now() + SLICE;
      while (!steps.next().done) if (performance.now() > until) return void scope.after(0, work);
      this.#finding.value = finder.worthTelling();
    };
    work();
  }

  /** The very same position, in any line. This alone works in reverse play too. */
  #throughEarlierVisit(): Way | null {
    const { game } = this.#session;
    const visit = earlierVisit(game);
    if (!visit) return null;
    const [opening, whole] = [lurdTo(visit), game.lurd(game.lineLength)];
    return withOpening(opening, game.lurd(), whole, [opening, whole]);
  }

  #take({ lurd, at, movesSaved, parts }: Way, isForward: boolean): void {
    const session = this.#session;
    const { solutions, level, services } = session;
    const credits = parts.filter((part) => isForward && part !== '').map((part) => solutions.creditOf(part));
    const credit = solutions.creditOfSplice(lurd, credits);
    const isSolution = isForward && !session.isSandbox && solutionOf(level, lurd) === lurd;
    const origin = originOf(credit);
    batch(() => {
      // Ending on the board, a solution is ranked as it is recorded. But only here is it known whose parts it has.
      if (isSolution && origin) solutions.keep(lurd, credit);
      session.change((game) => {
        game.playFromStart(lurd, origin);
        game.goTo(at);
      });
      if (isSolution) solutions.keep(lurd, credit);
    });
    const kept = isSolution && solutions.find(lurd);
    const redo = session.game.canRedo && services.shortcutOf('redoAll');
    const text = kept
      ? t('spliceKept', { title: kept.title, length: t('movesAndPushes', kept.score) })
      : t('shorterWayTaken', { moves: movesSaved });
    services.say(redo ? t('shorterWayGoesOn', { text, key: redo }) : text);
  }
}
