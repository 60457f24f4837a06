import { signal } from '@preact/signals';
import { t } from '../../shared/messages/text';
import { Latest } from '../shell/scope';
import type { MatchSession } from './session';

const BEST_STRENGTH = 5;

/** The move that the computer would make in a person's place. It holds until the match changes. */
export class MatchHint {
  readonly #session: MatchSession;
  readonly #shown = signal<number | 'thinking' | null>(null);
  readonly #thoughts: Latest;

  constructor(session: MatchSession) {
    this.#session = session;
    this.#thoughts = new Latest(session);
    let last: unknown = null;
    session.watch(() => {
      const { table } = session.match;
      if (!this.isOffered || table !== last) this.dismiss();
      last = table;
    });
  }

  get isOffered(): boolean {
    const { isPersonsTurn, playback, services } = this.#session;
    return isPersonsTurn && !playback.isPlaying && services.preferences.value.helpOffered;
  }

  get isThinking(): boolean {
    return this.#shown.value === 'thinking';
  }

  get move(): number | null {
    const shown = this.#shown.value;
    return shown === 'thinking' ? null : shown;
  }

  /** Where the piece would come to rest. */
  get square(): number | null {
    const { rules, moves } = this.#session.match;
    return this.move === null ? null : rules.tableAfter([...moves, this.move]).lastSquare;
  }

  /** The first call shows a move, and the next makes it. */
  next(): void {
    if (this.move !== null) this.#session.playByHand(this.move);
    else if (this.isOffered && !this.isThinking) void this.#think();
  }

  /** False if there was nothing to put away. */
  dismiss(): boolean {
    const wasShown = this.#shown.peek() !== null;
    this.#thoughts.cancel();
    this.#shown.value = null;
    return wasShown;
  }

  async #think(): Promise<void> {
    const { game, match, services } = this.#session;
    const thought = this.#thoughts.begin();
    this.#shown.value = 'thinking';
    services.say('');
    const move = await services.jobs.run(
      'think',
      { game: game.name, size: match.rules.width, moves: match.moves, strength: BEST_STRENGTH, seed: 0 },
      { signal: thought.signal },
    );
    if (thought.isClosed) return;
    this.#shown.value = move.ok ? move.value : null;
    if (move.ok)
      services.announce('message', t('matchAdvice', { move: game.moveName(match.rules, move.value) }));
    else services.reportProblem(t('matchAdviceFailed', { cause: move.error }));
  }
}
