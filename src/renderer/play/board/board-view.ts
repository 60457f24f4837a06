import { computed, effect } from '@preact/signals';
import type { Point, Rect } from '../../../shared/graphics/drawing';
import { directionOf, vectorOf } from '../../../shared/sokoban/direction';
import type { Game } from '../../../shared/sokoban/game';
import { orientVector, type Size } from '../../../shared/sokoban/orientation';
import { cornerOf } from '../../../shared/sokoban/picture/picture';
import { Frames } from '../../board/frames';
import { rulerShapes } from '../../board/rulers';
import type { CanvasUser } from '../../canvas/board-canvas';
import { areaOf, type Layout, shiftToShow, visibleSquares } from '../../canvas/layout';
import { paint } from '../../canvas/paint';
import { preferences } from '../../shell/preferences';
import { cursor, dragTarget } from '../../state/selection';
import { artistFor } from '../../state/skin';
import { palette, prefersReducedMotion } from '../../ui/theme';
import { currentGame } from '../session';
import { overlayShapes, watchOverlays } from './feature';
import { Scene } from './scene';
import { remainingOf, type Slide, type Snapshot, slideBetween } from './slide';
import { canvasSize, deadSquares, isFollowing, layout, orientation, panBy, shownLevel } from './view';

const tile = computed(() => layout.value?.tile ?? 1);
const isCheckered = computed(() => preferences.value.checkerboard);

/** A new one whenever the ground would look different. */
const scene = computed(() => {
  const look = {
    tile: tile.value,
    palette: palette.value,
    isCheckered: isCheckered.value,
    deadSquares: deadSquares.value,
  };
  return shownLevel.value && new Scene(shownLevel.value, look, artistFor(look));
});

/** Shows the game on a canvas. It draws only when something has changed or is sliding. */
export class BoardView implements CanvasUser {
  readonly #context: CanvasRenderingContext2D;
  readonly #frames = new Frames(() => this.#draw());
  readonly #watchers: (() => void)[];
  #last: (Snapshot & { game: Game }) | null = null;
  #slide: Slide | null = null;
  /** The squares that the next frame has to draw again. Null for all. */
  #stale: number[] | null = null;

  constructor(canvas: HTMLCanvasElement) {
    this.#context = canvas.getContext('2d') as CanvasRenderingContext2D;
    this.#watchers = [
      effect(() => this.#noteChange(currentGame())),
      effect(() => {
        void [scene.value, layout.value, watchOverlays()];
        this.#stale = null;
        this.#frames.request();
      }),
      isFollowing.subscribe(() => this.#frames.request()),
    ];
  }

  resize(size: Size): void {
    this.#stale = null;
    canvasSize.value = { ...size, ratio: devicePixelRatio };
    this.#draw();
  }

  dispose(): void {
    for (const stop of this.#watchers) stop();
    this.#frames.cancel();
  }

  #noteChange(game: Game | null): void {
    const before = game === this.#last?.game ? this.#last : null;
    const now = game && {
      game,
      travelled: game.travelled.moves,
      pushes: game.position.pushes,
      player: game.position.player,
    };
    this.#last = now;
    isFollowing.value = true;
    this.#frames.request();
    if (now && before?.travelled === now.travelled) return;
    const step = now && before && slideBetween(before, now, now.game.isReverse);
    this.#slide = prefersReducedMotion.peek() || !scene.peek()?.artist.canSlide ? null : step;
    this.#stale = step && this.#stale && [...this.#stale, ...step.squares];
  }

  #draw(): void {
    const context = this.#context;
    const game = currentGame();
    if (!game || !scene.value || !layout.value) {
      context.reset();
      return;
    }
    const { shown, look, artist } = scene.value;
    const remaining = this.#slide ? remainingOf(this.#slide) : 0;
    if (remaining === 0) this.#slide = null;
    const { offset = 0, box = null } = this.#slide ?? {};
    const cornerAt = (square: number): Point =>
      cornerOf(shown.level, shown.shownAt[square] as number, look.tile);
    const onItsWayTo = (square: number): Point => {
      const [[x, y], [fromX, fromY]] = [cornerAt(square), cornerAt(square - offset)];
      return [Math.round(x + (fromX - x) * remaining), Math.round(y + (fromY - y) * remaining)];
    };
    const player = onItsWayTo(game.position.player);
    if (isFollowing.value)
      panBy(shiftToShow(layout.value, cursor.value === null ? player : cornerAt(cursor.value)));
    // Whatever asked for a frame since this one began is in this one.
    this.#frames.cancel();
    if (this.#slide) this.#frames.request();

    const view = this.#beginFrame(layout.value, this.#stale?.length ? this.#stale.map(cornerAt) : null);
    this.#stale = this.#slide?.squares ?? [];
    scene.value.drawOn(context, view, game.position.boxes, box);
    const isGoal = (square: number): boolean => game.level.goals[square] === 1;
    if (box !== null) artist.box(context, onItsWayTo(box), isGoal(box));
    const facing = directionOf(...orientVector(orientation.value, vectorOf(game.facing)));
    artist.player(context, player, facing, isGoal(game.position.player));
    if (dragTarget.value !== null) artist.box(context, cornerAt(dragTarget.value), isGoal(dragTarget.value));
    paint(context, overlayShapes(game, shown, look, view));
    context.restore();
  }

  /** Clears and clips what is to be drawn again: all that is in view, or only the squares at these corners. */
  #beginFrame(placed: Layout, corners: Point[] | null): Rect {
    const context = this.#context;
    const { area, origin } = placed;
    if (!corners) {
      context.reset();
      if (area.x > 0) paint(context, rulerShapes(placed, orientation.value, palette.value.ruler));
    }
    const stale = corners ? areaOf(placed, corners) : area;
    context.save();
    context.beginPath();
    context.rect(stale.x, stale.y, stale.width, stale.height);
    context.clip();
    if (corners) context.clearRect(stale.x, stale.y, stale.width, stale.height);
    context.translate(...origin);
    return visibleSquares({ ...placed, area: stale });
  }
}
