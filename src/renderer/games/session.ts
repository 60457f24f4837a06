import type { Signal } from '@preact/signals';
import { batch, computed, signal } from '@preact/signals';
import { REFUSAL } from '../../shared/app/sound';
import { fail } from '../../shared/base/result';
import type { BoardGame } from '../../shared/games/two-player/board-game';
import { MATCH_SOUNDS } from '../../shared/games/two-player/board-game';
import { Match, parseMatch } from '../../shared/games/two-player/match';
import type { Player, Players, SavedMatch, Side, Strength } from '../../shared/games/two-player/rules';
import type { Message } from '../../shared/messages/message';
import { t } from '../../shared/messages/text';
import { Playback } from '../shell/playback';
import { Latest, Scope } from '../shell/scope';
import type { Services } from '../shell/services';
import { MatchHint } from './hint';
import { TablePointer } from './pointer';
import { Tally } from './tally';

/** One game for two while it has the window: its match, and who plays it. */
export class MatchSession extends Scope {
  readonly game: BoardGame;
  readonly services: Services;
  readonly playback = new Playback(this);
  readonly pointer = new TablePointer(this);
  readonly hint: MatchHint;
  readonly tally: Tally;
  readonly #players = signal<Players>(['person', 2]);
  readonly #isPaused = signal(false);
  /** The match that a new game or a paste took the place of. Undo leads back to it, until a person moves. */
  readonly #replaced = signal<Match | null>(null);
  /** A match changes in place, so each change puts it in a new wrapper. */
  readonly #watched: Signal<{ match: Match }>;

  constructor(game: BoardGame, saved: SavedMatch | null, services: Services) {
    super();
    this.game = game;
    this.services = services;
    this.#watched = signal({
      match: (saved && restore(game, saved, services)) ?? new Match(game.rulesFor(game.sizes[0])),
    });
    if (saved) {
      this.#players.value = saved.players;
      // A move by the computer would cut off those that wait for redo.
      this.#isPaused.value = saved.made < this.match.line.length;
    }
    this.hint = new MatchHint(this);
    this.tally = new Tally(this);
    letComputerPlay(this);
  }

  /** Reading it subscribes to every change of the match. */
  get match(): Match {
    return this.#watched.value.match;
  }

  get players(): Players {
    return this.#players.value;
  }

  /** The computer waits to be told to go on. */
  get isPaused(): boolean {
    return this.#isPaused.value;
  }

  get isPersonsTurn(): boolean {
    return this.players[this.match.side] === 'person' && !this.match.table.ending;
  }

  /** The strength of the computer, if it is to move now. */
  get thinker(): Strength | null {
    return this.#thinker.value;
  }

  readonly #thinker = computed((): Strength | null => {
    const player = this.players[this.match.side];
    const isWaiting = this.isPaused || this.playback.isUnfolding || this.match.table.ending;
    return player === 'person' || isWaiting ? null : player;
  });

  get saved(): SavedMatch {
    const { rules, line, moves } = this.match;
    return { size: rules.width, players: this.players, moves: rules.spell(line), made: moves.length };
  }

  pause(isPaused = true): void {
    this.#isPaused.value = isPaused;
  }

  setPlayer(side: Side, player: Player): void {
    batch(() => {
      this.#players.value = side === 0 ? [player, this.players[1]] : [this.players[0], player];
      this.pause(false);
    });
  }

  /** A person's move, the computer's or a pasted one. Says whether it was made. */
  makeMove(move: number): boolean {
    const { side } = this.match;
    const refusal = this.match.refusalOf(move);
    if (refusal) refuse(this.services, refusal);
    else {
      this.#change((match) => match.tryMove(move));
      this.tally.noteMove();
      this.services.playSound(this.game.moveSounds[side]);
      soundEnding(this);
    }
    return !refusal;
  }

  playByHand(move: number): void {
    if (this.playback.isPlaying) refuse(this.services, { code: 'matchStillPasting' });
    else if (!this.isPersonsTurn && !this.match.table.ending)
      refuse(this.services, { code: 'matchComputersTurn' });
    // As one change, or the computer would start to think twice.
    else
      batch(() => {
        const isOpening = this.match.moves.length === this.players.indexOf('person');
        if (!this.makeMove(move)) return;
        if (isOpening) this.tally.beginAgain(this.match);
        this.#show(this.match, null);
      });
  }

  newGame(size = this.match.rules.width): void {
    this.#start(this.game.rulesFor(size));
    this.services.playSound(MATCH_SOUNDS.start);
    if (this.#replaced.value) this.services.say(t('matchBegun'));
  }

  /** The text is a whole game from its start. If any move of it cannot be made, none is. */
  paste(text: string): void {
    const pasted = parseMatch(this.match.rules, text);
    if (!pasted.ok) this.services.reportProblem(t('matchPasteFailed', { cause: pasted.error }));
    else if (pasted.value.moves.length === 0) this.services.say(t('matchNothingToPaste'));
    else this.#unfold(pasted.value.moves);
  }

  #unfold(moves: readonly number[]): void {
    let made = 0;
    // In one batch, so that the computer does not begin on the empty board.
    batch(() => {
      this.#start(this.match.rules);
      this.tally.leaveOut(this.match);
      this.playback.start({
        delay: () => this.services.preferences.value.pasteDelay,
        advance: (due) =>
          batch(() => {
            for (const move of moves.slice(made, made + due)) made += Number(this.makeMove(move));
            return made < moves.length;
          }),
        end: () =>
          this.services.confirmDone(
            t('matchPasted', { isPart: made < moves.length, made, moves: moves.length }),
          ),
      });
    });
  }

  get canRestart(): boolean {
    return this.match.stopToward(-1, this.players) !== null;
  }

  canTravel(step: -1 | 1): boolean {
    return this.match.stopToward(step, this.players) !== null || (step < 0 && this.#replaced.value !== null);
  }

  /** Undo (-1) or redo (1). */
  travel(step: -1 | 1): void {
    batch(() => {
      this.playback.stop();
      const made = this.match.stopToward(step, this.players);
      if (made !== null) this.#change((match) => match.goTo(made));
      else if (this.#replaced.value) {
        this.#show(this.#replaced.value, null);
        this.services.say(t('matchBroughtBack'));
      }
      // Left to itself, the computer would play on at once.
      this.pause(!this.players.includes('person'));
    });
  }

  /** As in Sokoban, the moves stay for Redo. */
  restart(): void {
    batch(() => {
      while (this.canRestart) this.travel(-1);
      this.services.say(t('matchRestarted'));
    });
  }

  redoAll(): void {
    if (this.playback.isPlaying) this.playback.finish();
    else this.#change((match) => match.goTo(match.line.length));
  }

  #start(rules: Match['rules']): void {
    const { match } = this;
    batch(() => {
      this.playback.stop();
      this.services.dismissProblem();
      // An opening move that the computer made by itself is not worth going back to.
      const isWorthKeeping = match.line.length > (this.players[0] === 'person' ? 0 : 1);
      this.#show(new Match(rules), isWorthKeeping ? match : this.#replaced.value);
    });
  }

  #change(change: (match: Match) => void): void {
    const { match } = this.#watched.peek();
    change(match);
    this.#watched.value = { match };
  }

  #show(match: Match, replaced: Match | null): void {
    batch(() => {
      if (match.rules.width !== this.match.rules.width) this.pointer.pointAt(null);
      this.#replaced.value = replaced;
      this.pause(false);
      this.#watched.value = { match };
    });
  }
}

/** In milliseconds. An answer that came sooner would hide the move that it answers. */
const LEAST_THOUGHT = 450;
const SEEDS = 2 ** 31;

/** Has the computer think whenever it is its turn. Any change meanwhile cancels the thought. */
function letComputerPlay(session: MatchSession): void {
  const { jobs, say, reportProblem } = session.services;
  const thoughts = new Latest(session);
  session.watch(() => {
    const {
      thinker: strength,
      match: { rules, moves },
    } = session;
    if (strength === null) return thoughts.cancel();
    const thought = thoughts.begin();
    const seed = Math.floor(Math.random() * SEEDS);
    const turn = { game: session.game.name, size: rules.width, moves, strength, seed };
    const pause = new Promise<void>((resolve) => thought.after(LEAST_THOUGHT, resolve));
    void Promise.all([jobs.run('think', turn, { signal: thought.signal }), pause]).then(([move]) => {
      if (thought.isClosed) return;
      say('');
      if (move.ok && session.makeMove(move.value)) return;
      session.pause();
      if (!move.ok) reportProblem(t('matchThoughtFailed', { cause: move.error }));
    });
  });
}

function refuse({ playSound, say }: Services, cause: Message): void {
  playSound(REFUSAL);
  say(t('matchNoMove', { cause }));
}

function soundEnding({ match, players, services: { playSound, celebrate } }: MatchSession): void {
  const { ending } = match.table;
  if (!ending) return;
  if (ending.winner === null) playSound(MATCH_SOUNDS.tie);
  else if (players[ending.winner] === 'person') celebrate(MATCH_SOUNDS.win);
  else playSound(players.includes('person') ? MATCH_SOUNDS.loss : MATCH_SOUNDS.win);
}

function restore(
  game: BoardGame,
  { size, moves, made }: SavedMatch,
  { reportProblem }: Services,
): Match | null {
  const match = game.sizes.includes(size)
    ? parseMatch(game.rulesFor(size), moves)
    : fail({ code: 'matchNoSuchSize', size });
  if (!match.ok) {
    reportProblem(t('matchNotRestored', { game: game.title, cause: match.error, moves }));
    return null;
  }
  match.value.goTo(made);
  return match.value;
}
