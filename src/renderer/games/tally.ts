import { type Signal, signal } from '@preact/signals';
import type { Preferences } from '../../shared/app/preferences';
import type { Match } from '../../shared/games/two-player/match';
import type { Player } from '../../shared/games/two-player/rules';
import type { MatchSession } from './session';

type Tallies = Preferences['tallies'];
type Results = Tallies[string];

const NO_RESULTS: Results = { won: 0, lost: 0, drawn: 0 };

/**
 * The games won, under keys such as `gomoku/3` and `gomoku/person`. Between two people, `won` is the first side's.
 * `gomoku/current` has what the match on the board has come to, so that it does not count again after a restart.
 */
export class Tally {
  readonly #session: MatchSession;
  readonly #tallies: Signal<Tallies>;
  /** The matches that have had their result. */
  readonly #settled = new WeakMap<Match, Results>();

  constructor(session: MatchSession) {
    this.#session = session;
    const { game, match, services } = session;
    const stored = Object.entries(services.preferences.peek().tallies);
    const { [this.#keyOf('current')]: current, ...own } = Object.fromEntries(
      stored.filter(([key]) => key.startsWith(`${game.name}/`)),
    );
    this.#tallies = signal(own);
    if (current) this.#settled.set(match, current);
    else if (match.rules.tableAfter(match.line).ending) this.leaveOut(match);
  }

  /** Who plays against a person. Null while the computer plays itself. */
  get opponent(): Player | null {
    const [first, second] = this.#session.players;
    if (first === 'person') return second;
    return second === 'person' ? first : null;
  }

  /** Against the present opponent. */
  get results(): Results {
    return (this.opponent && this.#tallies.value[this.#keyOf(this.opponent)]) || NO_RESULTS;
  }

  /** The stored tallies of every game, with this one's as they are now. */
  get saved(): Tallies {
    const { match, services } = this.#session;
    const key = this.#keyOf('current');
    const { [key]: _outdated, ...stored } = services.preferences.peek().tallies;
    const current = this.#settled.get(match);
    return { ...stored, ...this.#tallies.value, ...(current && { [key]: current }) };
  }

  /** After each new move. Only the first ending of a match counts. */
  noteMove(): void {
    const { match, players } = this.#session;
    const { ending } = match.table;
    if (!ending || this.#settled.has(match)) return;
    const outcome =
      ending.winner === null ? 'drawn' : ending.winner === players.indexOf('person') ? 'won' : 'lost';
    this.#settled.set(match, { ...NO_RESULTS, [outcome]: 1 });
    this.#put({ ...this.results, [outcome]: this.results[outcome] + 1 });
  }

  /** For a match that was not played here. */
  leaveOut(match: Match): void {
    this.#settled.set(match, NO_RESULTS);
  }

  /** A match that is played again from its start is a new game. */
  beginAgain(match: Match): void {
    this.#settled.delete(match);
  }

  reset(): void {
    this.#put(NO_RESULTS);
  }

  #put(results: Results): void {
    if (this.opponent)
      this.#tallies.value = { ...this.#tallies.value, [this.#keyOf(this.opponent)]: results };
  }

  #keyOf(part: Player | 'current'): string {
    return `${this.#session.game.name}/${part}`;
  }
}
