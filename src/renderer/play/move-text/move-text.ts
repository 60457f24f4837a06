import { batch, signal, untracked } from '@preact/signals';
import { MAX_MOVES } from '../../../shared/base/limits';
import { t } from '../../../shared/messages/text';
import { parsePastedMoves } from '../../../shared/packs/text/pasted-moves';
import { creditOfLine, type Help, originOf } from '../../../shared/progress/credit';
import type { MoveRange } from '../../../shared/progress/edited-line';
import { programIn } from '../../../shared/progress/signature';
import { countPushes, lurdOf, type Step } from '../../../shared/sokoban/direction';
import { type Game, positionAfter } from '../../../shared/sokoban/game';
import type { Measure } from '../../../shared/sokoban/scores';
import type { PlaySession } from '../session';
import { Editing } from './editing';

/** The line in play as text, and the range of it that is selected. The board stands at the caret. */
export class MoveText {
  readonly #session: PlaySession;
  /** Null while the text is the game's line. It changes in place, so each change wraps it anew. */
  readonly #editing = signal<{ now: Editing } | null>(null);
  /** An edit with moves that the history cannot hold, from which the board has gone its own way. */
  readonly #setAside = signal<Editing | null>(null);
  /** Null while the caret is simply where the board stands. */
  readonly #selection = signal<{ anchor: number; caret: number } | null>(null);
  /** The game as it was last left from here. */
  #seen: { game: Game; line: unknown; length: number; moves: number } | null = null;

  constructor(session: PlaySession) {
    this.#session = session;
    session.watch(() => {
      const { game } = session;
      untracked(() => this.#follow(game));
    });
  }

  get length(): number {
    return this.#edit?.text.moves.length ?? this.#session.game.lineLength;
  }

  /** How many moves come before the first that cannot be made. */
  get playable(): number {
    return this.#edit?.text.playable ?? this.length;
  }

  /** Whether an edit has left moves that solve the level. */
  get solves(): boolean {
    return this.#edit?.text.solves ?? false;
  }

  get caret(): number {
    return this.#selection.value?.caret ?? this.#session.game.moves;
  }

  get anchor(): number {
    return this.#selection.value?.anchor ?? this.caret;
  }

  get range(): MoveRange | null {
    const { anchor = 0, caret = 0 } = this.#selection.value ?? {};
    return anchor === caret ? null : { from: Math.min(anchor, caret), to: Math.max(anchor, caret) };
  }

  get selected(): string {
    const { range } = this;
    return range ? this.slice(range.from, range.to) : '';
  }

  get canResume(): boolean {
    return this.#setAside.value?.game === this.#session.game;
  }

  get #edit(): Editing | undefined {
    return this.#editing.value?.now;
  }

  can(way: 'undo' | 'redo'): boolean {
    return this.#edit?.text.can(way) ?? false;
  }

  moveAt(index: number): Step | undefined {
    return this.#edit ? this.#edit.text.moves[index] : this.#session.game.history.moveAt(index);
  }

  slice(from: number, to = this.length): string {
    const length = Math.max(0, Math.min(to, this.length) - from);
    return lurdOf(Array.from({ length }, (_, index) => this.moveAt(from + index) as Step));
  }

  select(caret: number, anchor = caret): void {
    const within = (place: number): number => Math.max(0, Math.min(place, this.length));
    this.#change((game) => {
      game.goTo(Math.min(caret, this.playable));
      this.#selection.value = { caret: within(caret), anchor: within(anchor) };
    });
  }

  /** For the timeline, which shows the game's line even where an edit stops short of it. */
  selectOnLine(caret: number, anchor = Math.min(this.anchor, this.playable)): void {
    if (Math.max(caret, anchor) > this.playable) this.#leaveEdit();
    this.select(caret, anchor);
  }

  deselect(): void {
    this.#selection.value = null;
  }

  /** Puts moves in the place of `range`, which is the selection unless it is given. */
  replace(letters: string, range = this.range, origin: Help | null = null): void {
    const { from, to } = range ?? { from: this.caret, to: this.caret };
    if (from === to && letters === '') return;
    if (this.length - (to - from) + letters.length > MAX_MOVES) {
      this.#session.services.say(t('lineFull', { limit: MAX_MOVES }));
      return;
    }
    this.#session.playback.stop();
    const editing = this.#edit ?? new Editing(this.#session);
    editing.text.replace({ from, to }, letters, origin ?? (editing.game.isHinted ? 'hint' : null));
    this.#write(editing, from + letters.length);
  }

  /** Puts in the moves of a typed or pasted text. As in any paste, a known solution stays its maker's. */
  insert(text: string): void {
    const { services, solutions } = this.#session;
    const parsed = parsePastedMoves(text);
    if (!parsed.ok) {
      services.reportProblem(t('couldNotPaste', { cause: parsed.error }));
      return;
    }
    const { letters, labels, strayCount } = parsed.value;
    if (letters === '' || strayCount > 0) services.say(t('movesOnlyLetters'));
    if (letters === '') return;
    const lower = letters.toLowerCase();
    const known = solutions.all.find(
      ({ lurd }) => lurd.length === lower.length && lurd.toLowerCase() === lower,
    );
    this.replace(letters, this.range, known ? originOf(known) : programIn(labels.join('\n')));
  }

  deleteRange(): void {
    const { range } = this;
    if (!range) return;
    this.replace('');
    const { game, services } = this.#session;
    const isInRedo = this.playable === this.length && this.length < game.lineLength;
    services.confirmDone(t('movesDeleted', { moves: range.to - range.from, isInRedo }));
  }

  /** Undoes or redoes an edit, rather than a move. */
  revisit(way: 'undo' | 'redo'): void {
    const editing = this.#edit;
    const caret = editing?.text.revisit(way) ?? null;
    if (editing && caret !== null) this.#write(editing, caret);
  }

  /** The next edit makes a line of its own, unless this one is only half done. */
  settle(): void {
    if (!this.#edit?.isBlocked) this.#edit?.settle();
  }

  /** Goes back to the edit that was set aside. */
  resume(): void {
    const editing = this.#setAside.value;
    if (!editing || !this.canResume) return;
    this.#setAside.value = null;
    this.#leaveEdit();
    this.#write(editing, editing.text.playable);
  }

  /** Hands the pushes in the range to the optimiser, or the push that its walk leads to. False if it cannot. */
  optimizeRange(by: Measure): boolean {
    const { game, forward, solutions, solver, services } = this.#session;
    const { range, playable } = this;
    const lurd = this.slice(0, playable);
    if (
      !range ||
      range.from >= playable ||
      game !== forward ||
      !positionAfter(game.level, lurd, false).isSolved
    ) {
      services.say(t('movesNoSolution'));
      return false;
    }
    const from = countPushes(lurd.slice(0, range.from)) + 1;
    const to = Math.max(from, countPushes(lurd.slice(0, range.to)));
    const { maker, help } =
      solutions.find(lurd) ??
      creditOfLine(game.history.origins(playable), game.history.originAt(playable - 1));
    void solver.optimize({ lurd, maker, help }, by, { range: { from, to } });
    return true;
  }

  #write(editing: Editing, caret: number): void {
    this.#change(() => {
      editing.write(caret);
      this.#editing.value = { now: editing };
      this.#selection.value = { anchor: caret, caret };
    });
  }

  #change(change: (game: Game) => void): void {
    this.#session.playback.stop();
    this.#session.change((game) => {
      change(game);
      this.#note(game);
    });
  }

  #note(game: Game): void {
    this.#seen = { game, line: game.history.line, length: game.lineLength, moves: game.moves };
  }

  /** Whatever else moves the player takes the caret along, and another line takes the text's place. */
  #follow(game: Game): void {
    const seen = this.#seen;
    const isSameLine =
      seen?.game === game && seen.line === game.history.line && seen.length === game.lineLength;
    if (isSameLine && seen.moves === game.moves) return;
    this.#note(game);
    batch(() => {
      this.deselect();
      if (!isSameLine || game.moves > this.playable) this.#leaveEdit();
    });
  }

  #leaveEdit(): void {
    const editing = this.#edit;
    editing?.settle();
    if (editing?.isBlocked) this.#setAside.value = editing;
    this.#editing.value = null;
  }
}
