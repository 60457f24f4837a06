import { batch, signal, untracked } from '@preact/signals';
import { t } from '../../../shared/messages/text';
import type { PackLevel } from '../../../shared/packs/pack';
import { NO_PROGRESS, type Progress } from '../../../shared/progress/progress';
import { markedSquares, squareName } from '../../../shared/sokoban/grid';
import type { Level } from '../../../shared/sokoban/level';
import { boardOf, Position } from '../../../shared/sokoban/position';
import type { PlaySession } from '../session';

/** Starts a session that saves nothing. */
type Opener = (puzzle: { entry: PackLevel; level: Level }, progress: Progress) => PlaySession;

/** Where the pieces were put, and what was played from there. */
interface Arrangement {
  level: Level;
  progress: Progress;
}

/**
 * A copy of the board on which the pieces can be put anywhere. Each arrangement is the start of a level with a
 * session of its own, while the real level's session waits untouched. They all share this part.
 */
export class Sandbox {
  /** The real level's session. */
  readonly home: PlaySession;
  readonly #open: Opener;
  readonly #session = signal<PlaySession | null>(null);
  #earlier: Arrangement[] = [];
  #later: Arrangement[] = [];

  constructor(home: PlaySession, open: Opener) {
    this.home = home;
    this.#open = open;
    home.onClose(() => this.#session.peek()?.close());
  }

  /** Null while the real level is on the board. */
  get session(): PlaySession | null {
    return this.#session.value;
  }

  /** The editor's trial has none: there the pieces are moved in the editor. */
  get isOffered(): boolean {
    return this.home.isKept;
  }

  get liftedBoxes(): number {
    return this.home.level.boxCount - this.onBoard.level.boxCount;
  }

  get onBoard(): PlaySession {
    return this.session ?? this.home;
  }

  get canTakeBack(): boolean {
    return this.session !== null && this.#earlier.length > 0;
  }

  get canRedo(): boolean {
    return this.session !== null && this.#later.length > 0;
  }

  enter(): void {
    if (this.session) return;
    const { playback, hints, forward } = this.home;
    playback.stop();
    // Its answer would be about a board that is out of sight.
    if (hints.shown?.stage === 'searching' || hints.shown?.stage === 'rewinding') hints.dismiss();
    [this.#earlier, this.#later] = [[], []];
    this.#show({
      level: this.#levelWith(forward.position.boxes, forward.position.player),
      progress: NO_PROGRESS,
    });
  }

  /** Sets the pieces as `start` has them and makes these moves, whether it is open or not. */
  enterAfter(start: Level, lurd: string): void {
    this.enter();
    this.#later = [];
    this.#turnTo({ level: start, progress: NO_PROGRESS }, this.#earlier);
    this.onBoard.change((game) => game.playFromStart(lurd));
  }

  leave(): void {
    if (!this.session) return;
    this.session.close();
    this.#session.value = null;
    this.home.services.say(t('sandboxLeft'));
  }

  /** Whether a piece can be put there. */
  isFree(square: number): boolean {
    const { level, boxes, player } = this.onBoard.forward.position;
    return level.floor[square] === 1 && !boxes[square] && square !== player;
  }

  /** Moves the player or a box. Off the floor, or to null, a box is lifted out; from null, one comes back. */
  move(from: number | null, wanted: number | null): void {
    const { level, services } = this.home;
    const { position } = this.onBoard.forward;
    const to = wanted !== null && level.floor[wanted] ? wanted : null;
    const isPlayer = from === position.player;
    if (from === to) return;
    if (to === null ? isPlayer : !this.isFree(to)) services.say(t('sandboxNotFree'));
    else if (to === null && position.level.boxCount === 1) services.say(t('sandboxLastBox'));
    else {
      const boxes = position.boxes.slice();
      if (from !== null) boxes[from] = 0;
      if (to !== null && !isPlayer) boxes[to] = 1;
      const player = isPlayer && to !== null ? to : position.player;
      this.enter();
      this.#later = [];
      this.#turnTo({ level: this.#levelWith(boxes, player), progress: NO_PROGRESS }, this.#earlier);
      services.say(
        to === null ? t('sandboxLifted') : t('sandboxPut', { isPlayer, square: squareName(level, to) }),
      );
    }
  }

  /** Goes back to the arrangement before, with the moves that were made in it. */
  takeBack(): void {
    this.#turnTo(this.#earlier.pop(), this.#later);
  }

  redo(): void {
    this.#turnTo(this.#later.pop(), this.#earlier);
  }

  #turnTo(arrangement: Arrangement | undefined, keptIn: Arrangement[]): void {
    if (!arrangement) return;
    const { level, progress } = this.onBoard;
    keptIn.push({ level, progress });
    this.#show(arrangement);
  }

  #levelWith(boxes: Uint8Array, player: number): Level {
    return { ...this.home.level, boxes: boxes.slice(), player, boxCount: markedSquares(boxes).length };
  }

  #show({ level, progress }: Arrangement): void {
    const [before, { entry, annotations }] = [this.onBoard, this.home];
    const board = boardOf(new Position(level));
    batch(() => {
      this.session?.close();
      const session = this.#open(
        { entry: { ...entry, board, maxMoves: null, solutions: [], savedGames: [] }, level },
        { ...progress, ...annotations.plan },
      );
      session.change((game) => game.goTo(progress.history.depth));
      session.view.lookLike(before.view);
      session.pointing.placeCursor(before.pointing.cursor);
      this.#passOn(session);
      this.#session.value = session;
    });
  }

  /** The note is the level's wherever it is written. So is a hint, until a piece has been moved freely. */
  #passOn(session: PlaySession): void {
    const { home } = this;
    const isCopy = this.#earlier.length === 0;
    session.watch(() => {
      const { note } = session.annotations.plan;
      const isHinted = isCopy && session.game.isHinted;
      untracked(() => {
        if (note !== home.annotations.plan.note) home.annotations.setNote(note);
        if (isHinted && !home.forward.isHinted) home.change(() => (home.forward.isHinted = true));
      });
    });
  }
}
