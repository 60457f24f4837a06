import { signal, untracked } from '@preact/signals';
import { t } from '../../../shared/messages/text';
import { Latest } from '../../shell/scope';
import type { PlaySession } from '../session';
import type { Candidate, Comparison } from './comparison';

/** The mode that shows two solutions side by side. The game stays as it is, and a move in it ends the mode. */
export class Comparing {
  readonly #session: PlaySession;
  readonly #comparison = signal<Comparison | null>(null);
  readonly #latest: Latest;

  constructor(session: PlaySession) {
    this.#session = session;
    this.#latest = new Latest(session);
  }

  get comparison(): Comparison | null {
    return this.#comparison.value;
  }

  open(a: Candidate, b: Candidate): void {
    void this.#open(a, b);
  }

  close(): void {
    this.#latest.cancel();
  }

  async #open(a: Candidate, b: Candidate): Promise<void> {
    const session = this.#session;
    const scope = this.#latest.begin();
    const { Comparison } = await import('./comparison');
    if (scope.isClosed) return;
    const comparison = Comparison.of(session, a, b);
    if (!comparison) return session.services.say(t('compareNotSolutions'));
    if (comparison.differences.length === 0) return session.services.say(t('compareNoDifference'));
    session.turnTo(session.forward);
    session.pointing.deselect();
    session.pointing.placeCursor(null);
    this.#comparison.value = comparison;
    comparison.describe();
    scope.onClose(() => {
      comparison.pause();
      this.#comparison.value = null;
    });
    const { moves } = session.forward.travelled;
    scope.watch(() => {
      const { game } = session;
      if (game !== session.forward || game.travelled.moves !== moves) untracked(() => scope.close());
    });
  }
}
