import { signal } from '@preact/signals';
import { t } from '../../../shared/messages/text';
import { squareAt, xOf, yOf } from '../../../shared/sokoban/grid';
import type { BoxSearch } from '../../../shared/sokoban/paths/search-box';
import { searchBoxIn, walkIn } from '../../../shared/sokoban/paths/search-box';
import type { PlaySession } from '../session';
import { travel } from './moves';

/** Playing by squares, with the mouse or the keyboard's cursor. Squares are those of the game's level. */
export class Pointing {
  readonly #session: PlaySession;
  readonly #selection = signal<{ box: number; search: BoxSearch } | null>(null);
  readonly #dragTarget = signal<number | null>(null);
  readonly #cursor = signal<number | null>(null);

  constructor(session: PlaySession) {
    this.#session = session;
    session.watch(() => {
      void session.game;
      this.deselect();
    });
  }

  /** The box that the next click moves, and where it can go. */
  get selection(): { box: number; search: BoxSearch } | null {
    return this.#selection.value;
  }

  /** Where the selected box is being dragged to. */
  get dragTarget(): number | null {
    return this.#dragTarget.value;
  }

  /** The keyboard's pointer. While it shows, the arrow keys move it instead of the player. */
  get cursor(): number | null {
    return this.#cursor.value;
  }

  /** The square that a key refers to. */
  get pointedSquare(): number {
    return this.cursor ?? this.#session.game.position.player;
  }

  placeCursor(square: number | null): void {
    this.#cursor.value = square;
  }

  moveCursor(dx: number, dy: number): void {
    const { level, view, services } = this.#session;
    const within = (value: number, size: number): number => Math.max(0, Math.min(size - 1, value));
    const before = this.pointedSquare;
    this.placeCursor(
      squareAt(
        level,
        within(xOf(level, before) + dx, level.width),
        within(yOf(level, before) + dy, level.height),
      ),
    );
    if (this.cursor === before) services.announce('cursor', t('cursorAtEdge'));
    view.follow();
  }

  /** What a click does, and Enter at the cursor. Null is beside the board. */
  click(square: number | null): void {
    const { game, level } = this.#session;
    if (square !== null && game.position.boxes[square] && square !== this.selection?.box) this.select(square);
    else if (this.selection) this.drop(square);
    else if (square !== null && level.floor[square]) this.walkTo(square);
  }

  select(box: number): void {
    const { game, playback, preferences, services } = this.#session;
    playback.stop();
    if (!game.position.boxes[box] || game.isCompleted) return;
    const search = searchBoxIn(game, box, preferences.pushBy);
    const canMove = search.reachable.indexOf(1) !== search.reachable.lastIndexOf(1);
    this.#selection.value = canMove ? { box, search } : null;
    if (!canMove) services.say(t('boxCannotMove', { isReverse: game.isReverse }));
  }

  deselect(): void {
    this.#selection.value = null;
    this.#dragTarget.value = null;
  }

  dragTo(square: number | null): void {
    const canGo =
      square !== null && square !== this.selection?.box && this.selection?.search.reachable[square];
    this.#dragTarget.value = canGo ? square : null;
  }

  drop(square: number | null): void {
    const search = this.selection?.search;
    this.deselect();
    if (!search || square === null) return;
    const path = search.pathTo(square);
    if (path?.length) travel(this.#session, path);
    else if (!path && this.#session.level.floor[square]) this.#session.services.say(t('boxCannotGoThere'));
  }

  walkTo(square: number): void {
    const { game, playback, services } = this.#session;
    playback.stop();
    if (game.isCompleted) return;
    const path = walkIn(game, square);
    if (!path) services.say(t('noWayThere'));
    else if (path.length > 0) travel(this.#session, path);
  }
}
