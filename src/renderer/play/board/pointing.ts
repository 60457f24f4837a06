import { batch, signal } from '@preact/signals';
import { listOf } from '../../../shared/messages/message';
import { t } from '../../../shared/messages/text';
import { squareAt, squareName, xOf, yOf } from '../../../shared/sokoban/grid';
import type { BoxSearch } from '../../../shared/sokoban/paths/search-box';
import { searchBoxIn, walkIn } from '../../../shared/sokoban/paths/search-box';
import type { Placement } from '../../../shared/sokoban/paths/walk';
import { Latest } from '../../shell/scope';
import type { PlaySession } from '../session';
import { travel } from './moves';

/** A square that a box is to be sent to, and the boxes that can get there. Each is null until it is known. */
interface Destination {
  square: number | null;
  boxes: number[] | null;
}

/** In the sandbox: a piece on its way to any square. */
interface Carried {
  from: number;
  to: number | null;
}

/** A longer list is of no use to a listener. */
const MOST_SPOKEN = 10;

/** Playing by squares, with the mouse or the keyboard's cursor. Squares are those of the game's level. */
export class Pointing {
  readonly #session: PlaySession;
  readonly #selection = signal<{ box: number; search: BoxSearch } | null>(null);
  readonly #lostTargets = signal<Uint8Array | null>(null);
  readonly #destination = signal<Destination | null>(null);
  readonly #carried = signal<Carried | null>(null);
  /** The job about whatever is picked. */
  readonly #question: Latest;
  readonly #dragTarget = signal<number | null>(null);
  readonly #cursor = signal<number | null>(null);

  constructor(session: PlaySession) {
    this.#session = session;
    this.#question = new Latest(session);
    session.watch(() => {
      void session.game;
      this.deselect();
    });
  }

  /** The box that the next click moves, and where it can go. */
  get selection(): { box: number; search: BoxSearch } | null {
    return this.#selection.value;
  }

  /** By square: 1 where the selected box is proved to be lost. It comes a moment after the selection. */
  get lostTargets(): Uint8Array | null {
    return this.#session.preferences.deadlockWarnings ? this.#lostTargets.value : null;
  }

  get destination(): Destination | null {
    return this.#destination.value;
  }

  get carried(): Carried | null {
    return this.#carried.value;
  }

  /** Whether the next click names a square, whatever stands on it. */
  get awaitsSquare(): boolean {
    return this.carried !== null || this.destination !== null;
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
    const { destination } = this;
    if (this.carried) this.putDown(square);
    else if (destination?.square === null && square !== null) void this.showBoxesFor(square);
    else if (square !== null && destination?.boxes?.includes(square)) this.send(square);
    else if (square !== null && game.position.boxes[square] && square !== this.selection?.box)
      this.select(square);
    else if (destination) this.deselect();
    else if (this.selection) this.drop(square);
    else if (square !== null && level.floor[square]) void this.walkTo(square);
  }

  select(box: number): void {
    const { game, playback, preferences, services } = this.#session;
    playback.stop();
    if (!game.position.boxes[box] || game.isCompleted) return;
    const search = searchBoxIn(game, box, preferences.pushBy);
    const canMove = search.reachable.indexOf(1) !== search.reachable.lastIndexOf(1);
    batch(() => {
      this.deselect();
      this.#selection.value = canMove ? { box, search } : null;
    });
    if (!canMove) services.say(t('boxCannotMove', { isReverse: game.isReverse }));
    else if (preferences.deadlockWarnings && !game.isReverse) void this.#findLostTargets(box);
  }

  /** Without a square, the next click names it. */
  async showBoxesFor(target: number | null): Promise<void> {
    const { level, game, playback, services } = this.#session;
    playback.stop();
    if (target !== null && (!level.floor[target] || game.position.boxes[target]))
      return services.say(t('notForABox'));
    this.deselect();
    this.#destination.value = { square: target, boxes: null };
    if (target === null) return;
    const { signal } = this.#question.begin();
    const found = await services.jobs.run('boxesThatReach', { ...this.#placement, target }, { signal });
    if (signal.aborted) return;
    const boxes = found.ok ? found.value : [];
    this.#destination.value = boxes.length > 0 ? { square: target, boxes } : null;
    if (!found.ok) return services.reportProblem(t('wayNotFound', { cause: found.error }));
    if (boxes.length === 0) return services.say(t('noBoxGetsThere'));
    const names = boxes.slice(0, MOST_SPOKEN).map((box) => squareName(level, box));
    const [square, squares] = [squareName(level, target), listOf('listCommas', names)];
    services.announce(
      'message',
      t('spokenComers', { boxes: boxes.length, square, squares, more: boxes.length - names.length }),
    );
  }

  /** Pushes a box to the destination. */
  send(box: number): void {
    const { game, preferences } = this.#session;
    const square = this.destination?.square ?? box;
    this.deselect();
    const path = searchBoxIn(game, box, preferences.pushBy).pathTo(square);
    if (path?.length) travel(this.#session, path);
  }

  carry(from: number, to: number | null = null): void {
    this.#session.playback.stop();
    batch(() => {
      this.deselect();
      this.#carried.value = { from, to };
    });
  }

  putDown(square: number | null): void {
    const { carried } = this;
    this.deselect();
    if (carried) this.#session.sandbox.move(carried.from, square);
  }

  deselect(): void {
    this.#question.cancel();
    batch(() => {
      for (const picked of [
        this.#selection,
        this.#lostTargets,
        this.#destination,
        this.#carried,
        this.#dragTarget,
      ])
        picked.value = null;
    });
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

  /** `mayGoThrough`: whether boxes may be pushed aside and back, where no plain walk leads there. */
  async walkTo(square: number, mayGoThrough = this.#session.preferences.walkThrough): Promise<void> {
    const { game, playback, errand, services } = this.#session;
    playback.stop();
    if (game.isCompleted) return;
    let path = walkIn(game, square);
    if (!path && mayGoThrough && !game.isReverse) {
      // Other input calls it off, and so does any change of the game.
      const signal = AbortSignal.any([errand.begin().signal, this.#question.begin().signal]);
      const found = await services.jobs.run(
        'walkThrough',
        { ...this.#placement, target: square },
        { signal },
      );
      if (signal.aborted) return;
      if (!found.ok) return services.reportProblem(t('wayNotFound', { cause: found.error }));
      path = found.value;
    }
    if (!path) services.say(t('noWayThere'));
    else if (path.length > 0) travel(this.#session, path);
  }

  /** A copy, since a job may have to wait its turn. */
  get #placement(): Placement {
    const { level, boxes, player } = this.#session.game.position;
    return { level, boxes: boxes.slice(), player };
  }

  async #findLostTargets(box: number): Promise<void> {
    const { preferences, services } = this.#session;
    const { signal } = this.#question.begin();
    const found = await services.jobs.run(
      'lostTargets',
      { ...this.#placement, box, by: preferences.pushBy },
      { signal },
    );
    if (signal.aborted) return;
    if (found.ok) this.#lostTargets.value = found.value;
    else services.log('warning', t('deadlockCheckFailed', { cause: found.error }));
  }
}
