import { batch, computed, signal } from '@preact/signals';
import { fail } from '../../shared/base/result';
import type { BoardGame } from '../../shared/games/two-player/board-game';
import { Match, parseMatch } from '../../shared/games/two-player/match';
import type { Players, SavedMatch } from '../../shared/games/two-player/rules';
import { reportProblem } from '../shell/messages';
import { isUnfolding } from '../shell/playback';

/** The game that has the window, and who plays it. */
export class Session {
  readonly game: BoardGame;
  readonly players = signal<Players>(['person', 2]);
  /** The computer waits to be told to go on. */
  readonly isPaused = signal(false);
  /** The match that a new game or a paste took the place of. Undo leads back to it, until a person moves. */
  readonly replaced = signal<Match | null>(null);
  /** The square that the mouse or the arrow keys point at. */
  readonly pointed = signal<number | null>(null);
  /** Whether that square is marked, as it has to be for the keys. */
  readonly showsCursor = signal(false);
  /** A match changes in place, so each change puts it in a new wrapper. */
  readonly #watched;

  /** The strength of the computer, if it is to move now. */
  readonly thinker = computed(() => {
    const player = this.players.value[this.match.side];
    const isWaiting = this.isPaused.value || isUnfolding.value || this.match.table.ending;
    return player === 'person' || isWaiting ? null : player;
  });

  constructor(game: BoardGame, saved: SavedMatch | null) {
    this.game = game;
    this.#watched = signal({
      match: (saved && restore(game, saved)) ?? new Match(game.rulesFor(game.sizes[0])),
    });
    if (!saved) return;
    this.players.value = saved.players;
    // A move by the computer would cut off those that wait for redo.
    this.isPaused.value = saved.made < this.match.line.length;
  }

  /** Reading it subscribes to every change of the match. */
  get match(): Match {
    return this.#watched.value.match;
  }

  get isPersonsTurn(): boolean {
    return this.players.value[this.match.side] === 'person' && !this.match.table.ending;
  }

  get saved(): SavedMatch {
    const { rules, line, moves } = this.match;
    return { size: rules.width, players: this.players.value, moves: rules.spell(line), made: moves.length };
  }

  change(change: (match: Match) => void): void {
    const { match } = this.#watched.peek();
    change(match);
    this.#watched.value = { match };
  }

  show(match: Match, replaced: Match | null): void {
    batch(() => {
      if (match.rules.width !== this.match.rules.width) this.pointed.value = null;
      this.replaced.value = replaced;
      this.isPaused.value = false;
      this.#watched.value = { match };
    });
  }
}

function restore(game: BoardGame, { size, moves, made }: SavedMatch): Match | null {
  const match = game.sizes.includes(size)
    ? parseMatch(game.rulesFor(size), moves)
    : fail(`there is no board of size ${size}`);
  if (!match.ok) {
    reportProblem(
      `The saved game of ${game.title} could not be opened: ${match.error}. Its moves were: ${moves}`,
    );
    return null;
  }
  match.value.goTo(made);
  return match.value;
}
