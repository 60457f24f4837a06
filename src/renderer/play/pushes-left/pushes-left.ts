import { computed, signal, untracked } from '@preact/signals';
import { t } from '../../../shared/messages/text';
import { Latest, type Scope } from '../../shell/scope';
import type { PlaySession } from '../session';

/** A lower bound on the pushes that the level still needs, worked out on another thread. */
export class PushesLeft {
  readonly #session: PlaySession;
  /** Tells one arrangement of the boxes from the next. Null while no bound is wanted. */
  readonly #question = computed((): number | null => {
    const { game, preferences, services } = this.#session;
    const isWanted =
      preferences.lowerBound && !game.isReverse && !game.isCompleted && !services.isStarting.value;
    return isWanted ? game.travelled.pushes : null;
  });
  readonly #answer = signal<{ question: number; pushes: number | null } | null>(null);

  constructor(session: PlaySession) {
    this.#session = session;
    const latest = new Latest(session);
    session.watch(() => {
      const question = this.#question.value;
      if (question === null) latest.cancel();
      else void untracked(() => this.#ask(question, latest.begin()));
    });
  }

  /** Null if it is not wanted, or if no number of pushes will do: to tell of that is for the warnings. */
  get bound(): number | 'awaited' | null {
    const [question, answer] = [this.#question.value, this.#answer.value];
    if (question === null) return null;
    return answer?.question === question ? answer.pushes : 'awaited';
  }

  async #ask(question: number, { signal }: Scope): Promise<void> {
    const { level, forward, services } = this.#session;
    const found = await services.jobs.run(
      'pushesLeft',
      { level, boxes: forward.position.boxes.slice() },
      { signal },
    );
    if (signal.aborted) return;
    this.#answer.value = { question, pushes: found.ok ? found.value : null };
    if (!found.ok) services.log('warning', t('pushesLeftFailed', { cause: found.error }));
  }
}
