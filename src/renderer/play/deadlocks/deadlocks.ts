import { signal } from '@preact/signals';
import type { Result } from '../../../shared/base/result';
import { t } from '../../../shared/messages/text';
import type { Deadlock } from '../../../shared/sokoban/deadlocks/deadlock';
import type { PositionView } from '../../../shared/sokoban/position';
import { Latest, type Scope } from '../../shell/scope';
import type { PlaySession } from '../session';

/** Warns of a lost position. The checks run on another thread, so that none can delay a move. */
export class Deadlocks {
  readonly #session: PlaySession;
  readonly #found = signal<Deadlock | null>(null);

  constructor(session: PlaySession) {
    this.#session = session;
    const latest = new Latest(session);
    let last: { pushes: number; made: number } | null = null;
    session.watch(() => {
      const { game, preferences, services } = session;
      const before = last;
      const isWatched = !game.isReverse && preferences.deadlockWarnings && !services.isStarting.value;
      last = isWatched ? { pushes: game.travelled.pushes, made: game.position.pushes } : null;
      // Walking changes neither the boxes nor where the player can walk.
      if (last && before?.pushes === last.pushes) return;
      // A further push cannot mend a deadlock, so then the warning stays until the next one.
      if (!last || !before || last.made < before.made) this.#found.value = null;
      if (last) void this.#warn(latest.begin());
      else latest.cancel();
    });
  }

  get found(): Deadlock | null {
    return this.#found.value;
  }

  check(
    { boxes, player }: PositionView,
    { signal }: Scope = this.#session,
  ): Promise<Result<Deadlock | null>> {
    const { level, services } = this.#session;
    // A copy, since the job may have to wait its turn.
    return services.jobs.run('deadlock', { level, boxes: boxes.slice(), player }, { signal });
  }

  /** Goes back to before the push that lost the level, unless the player does something else first. */
  async backOut(): Promise<void> {
    const session = this.#session;
    const {
      game,
      level,
      services: { jobs, say, reportProblem },
    } = session;
    session.playback.stop();
    const errand = session.errand.begin();
    // Asked afresh, because the key can come before the warning does.
    const found = await this.check(game.position, errand);
    const safe =
      found.ok && found.value
        ? await jobs.run('lastSafeMove', { level, lurd: game.lurd() }, { signal: errand.signal })
        : found;
    if (errand.isClosed) return;
    if (!safe.ok) return reportProblem(t('deadlockCheckFailed', { cause: safe.error }));
    const moves = safe.value;
    if (typeof moves !== 'number') return say(t(safe === found ? 'backOutNeedless' : 'backOutHopeless'));
    say(t('backedOut', { moves: game.moves - moves }));
    session.change(() => game.goTo(moves));
  }

  async #warn(check: Scope): Promise<void> {
    const found = await this.check(this.#session.forward.position, check);
    if (check.isClosed) return;
    this.#found.value = found.ok ? found.value : null;
    if (!found.ok) this.#session.services.log('warning', t('deadlockCheckFailed', { cause: found.error }));
  }
}
