import { signal, untracked } from '@preact/signals';
import { t } from '../../../shared/messages/text';
import { helpIn } from '../../../shared/progress/credit';
import { bestsOf } from '../../../shared/progress/ranking';
import { stepsOf } from '../../../shared/sokoban/direction';
import { joinLines } from '../../../shared/sokoban/lines/visits';
import { scoreOf } from '../../../shared/sokoban/scores';
import type { PlaySession } from '../session';

/** Playing backwards from the goals, and joining that to a forward line where the two meet. */
export class ReversePlay {
  readonly #session: PlaySession;
  readonly #joined = signal<string | null>(null);

  constructor(session: PlaySession) {
    this.#session = session;
    // What the lines held when the level opened was offered then.
    let last: string | null | undefined;
    session.watch(() => {
      void session.lines.settledGame;
      const lurd = joinLines(session.forward, session.backward);
      if (lurd && last !== undefined && lurd !== last) untracked(() => this.#offer(lurd));
      last = lurd;
    });
  }

  /** A solution that joining has just made. */
  get joined(): string | null {
    return this.#joined.value;
  }

  toggle(): void {
    const session = this.#session;
    session.turnTo(session.isReverse ? session.forward : session.backward);
  }

  dismissJoined(): void {
    this.#joined.value = null;
  }

  #offer(lurd: string): void {
    const { level, forward, solutions, services } = this.#session;
    const candidate = { score: scoreOf(level, lurd) };
    const bests = bestsOf([...solutions.own, candidate]);
    const score = t('movesAndPushes', candidate.score);
    if (bests?.byMoves === candidate || bests?.byPushes === candidate) {
      solutions.keep(lurd, { maker: 'player', help: helpIn(forward.history.originsAlong(stepsOf(lurd))) });
      this.#joined.value = lurd;
      services.confirmDone(t('linesMeet', { score }));
    } else services.say(t('linesMeetNoBetter', { score }));
  }
}
