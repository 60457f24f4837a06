import { batch, computed, signal } from '@preact/signals';
import type { Point } from '../../../shared/graphics/drawing';
import { surveyTerrain } from '../../../shared/sokoban/deadlocks/dead-squares';
import { squareAt } from '../../../shared/sokoban/grid';
import type { Orientation, OrientedLevel, Size } from '../../../shared/sokoban/orientation';
import { orientLevel, UPRIGHT } from '../../../shared/sokoban/orientation';
import { cornerOf } from '../../../shared/sokoban/picture/picture';
import type { Camera, Layout } from '../../canvas/layout';
import { centreOf, layOut, limitZoom, pointAt, shiftToShow } from '../../canvas/layout';
import type { PlaySession } from '../session';

const WHOLE_BOARD: Camera = { zoom: 1, centre: [0, 0] };
/** In CSS pixels. */
const RULER = 20;

/** How the board is looked at: turned, zoomed and panned. The game knows nothing of it. */
export class BoardViewpoint {
  readonly #session: PlaySession;
  readonly #orientation = signal(UPRIGHT);
  readonly #camera = signal(WHOLE_BOARD);
  /** In device pixels, of which a CSS pixel has `ratio`. */
  readonly #canvas = signal({ width: 0, height: 0, ratio: 1 });
  readonly #isFollowing = signal(true);

  readonly shown = computed((): OrientedLevel => orientLevel(this.#session.level, this.orientation));
  readonly #shadesDeadSquares = computed(
    (): boolean => this.#session.preferences.deadSquares && !this.#session.isReverse,
  );
  /** By square as shown. Undefined unless they are to be shaded. */
  readonly deadSquares = computed(() =>
    this.#shadesDeadSquares.value ? surveyTerrain(this.shown.value.level).deadSquares : undefined,
  );
  readonly layout = computed((): Layout => {
    const margin = this.#session.preferences.coordinates ? Math.round(RULER * this.#canvas.value.ratio) : 0;
    return layOut(this.shown.value.level, { ...this.#canvas.value, margin }, this.#camera.value);
  });

  constructor(session: PlaySession) {
    this.#session = session;
  }

  get orientation(): Orientation {
    return this.#orientation.value;
  }

  get isTurned(): boolean {
    return Object.values(this.orientation).join() !== Object.values(UPRIGHT).join();
  }

  /** No turning would bring it back. */
  get isMirrored(): boolean {
    return Object.values(this.orientation).filter(Boolean).length % 2 === 1;
  }

  get isZoomed(): boolean {
    return this.#camera.value.zoom > 1;
  }

  /** The view keeps the player in sight, except from a pan by hand until the next move. */
  get isFollowing(): boolean {
    return this.#isFollowing.value;
  }

  follow(isFollowing = true): void {
    this.#isFollowing.value = isFollowing;
  }

  resize(canvas: Size & { ratio: number }): void {
    this.#canvas.value = canvas;
  }

  /** For a view of the same walls. */
  lookLike(other: BoardViewpoint): void {
    this.#orientation.value = other.orientation;
    this.#camera.value = other.#camera.value;
    this.follow(other.isFollowing);
  }

  turn(orientation: Orientation): void {
    batch(() => {
      this.#orientation.value = orientation;
      this.fit();
    });
  }

  fit(): void {
    this.#camera.value = WHOLE_BOARD;
  }

  /** The square under `pixel` stays there. Without one, the view goes to the player. */
  zoomBy(factor: number, pixel?: Point): void {
    const before = this.layout.value;
    batch(() => {
      this.#camera.value = {
        zoom: limitZoom(before, this.#camera.value.zoom * factor),
        centre: centreOf(before),
      };
      this.follow(!pixel);
      if (!pixel) return;
      const after = this.layout.value;
      const [[x, y], [movedX, movedY]] = [pointAt(before, pixel), pointAt(after, pixel)];
      this.panBy([(movedX - x) * after.tile, (movedY - y) * after.tile]);
    });
  }

  /** The last of the squares counts most. The view then stays until the next move. */
  bringIntoView(squares: readonly number[]): void {
    this.follow(false);
    for (const square of squares) this.panBy(shiftToShow(this.layout.value, this.cornerOf(square)));
  }

  /** Shifts the board by so many device pixels. */
  panBy([dx, dy]: Point): void {
    if (dx === 0 && dy === 0) return;
    const now = this.layout.value;
    const [x, y] = centreOf(now);
    this.#camera.value = { zoom: this.#camera.value.zoom, centre: [x - dx / now.tile, y - dy / now.tile] };
  }

  /** Where a square of the game's level is drawn, from the board's corner. */
  cornerOf(square: number): Point {
    const { level, shownAt } = this.shown.value;
    return cornerOf(level, shownAt[square] as number, this.layout.value.tile);
  }

  /** The square of the game's level at a pixel of the canvas. */
  squareUnder(pixel: Point): number | null {
    const { level, realAt } = this.shown.value;
    const [x, y] = pointAt(this.layout.value, pixel).map(Math.floor) as Point;
    const isOnBoard = x >= 0 && y >= 0 && x < level.width && y < level.height;
    return isOnBoard ? (realAt[squareAt(level, x, y)] as number) : null;
  }
}
