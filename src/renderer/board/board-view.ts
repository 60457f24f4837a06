import { computed, effect } from '@preact/signals';
import type { Point, Rect } from '../../shared/drawing';
import { surveyTerrain } from '../../shared/sokoban/deadlocks/dead-squares';
import { directionOf, vectorOf } from '../../shared/sokoban/direction';
import type { Game } from '../../shared/sokoban/game';
import { orientVector } from '../../shared/sokoban/orientation';
import { cornerOf } from '../../shared/sokoban/picture';
import { boxShapes, playerShapes } from '../../shared/sokoban/pieces';
import { currentGame } from '../state/game';
import { preferences } from '../state/preferences';
import { cursor } from '../state/selection';
import { palette, prefersReducedMotion } from '../state/theme';
import { canvasSize, isFollowing, layout, orientation, panBy, shownLevel } from '../state/view';
import { areaOf, type Layout, shiftToShow, visibleSquares } from './layout';
import { overlayShapes, watchOverlays } from './overlays';
import { paint } from './paint';
import { rulerShapes } from './rulers';
import { Scene } from './scene';
import { remainingOf, type Slide, type Snapshot, slideBetween } from './slide';

const tile = computed(() => layout.value?.tile ?? 1);
const isCheckered = computed(() => preferences.value.checkerboard);
const shadesDeadSquares = computed(() => preferences.value.deadSquares && !currentGame()?.isReverse);
const deadSquares = computed(() =>
  shadesDeadSquares.value && shownLevel.value ? surveyTerrain(shownLevel.value.level).deadSquares : undefined,
);

/** A new one whenever the ground would look different. */
const scene = computed(() => {
  const look = {
    tile: tile.value,
    palette: palette.value,
    isCheckered: isCheckered.value,
    deadSquares: deadSquares.value,
  };
  return shownLevel.value && new Scene(shownLevel.value, look);
});

/** Shows the game on a canvas. It draws only when something has changed or is sliding. */
export class BoardView {
  readonly #context: CanvasRenderingContext2D;
  readonly #sizeObserver = new ResizeObserver(([entry]) => entry && this.#resize(entry));
  readonly #watchers: (() => void)[];
  #last: (Snapshot & { game: Game }) | null = null;
  #slide: Slide | null = null;
  #frame = 0;
  /** The squares that the next frame has to draw again. Null for all. */
  #stale: number[] | null = null;

  constructor(canvas: HTMLCanvasElement) {
    this.#context = canvas.getContext('2d') as CanvasRenderingContext2D;
    // Device pixels, so that a change of monitor or zoom is noticed too.
    this.#sizeObserver.observe(canvas, { box: 'device-pixel-content-box' });
    this.#watchers = [
      effect(() => this.#noteChange(currentGame())),
      effect(() => {
        void [scene.value, layout.value, watchOverlays()];
        this.#stale = null;
        this.#requestFrame();
      }),
      isFollowing.subscribe(() => this.#requestFrame()),
    ];
  }

  dispose(): void {
    this.#sizeObserver.disconnect();
    for (const stop of this.#watchers) stop();
    cancelAnimationFrame(this.#frame);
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
    this.#requestFrame();
    if (now && before?.travelled === now.travelled) return;
    const step = now && before && slideBetween(before, now, now.game.isReverse);
    this.#slide = prefersReducedMotion.peek() ? null : step;
    this.#stale = step && this.#stale && [...this.#stale, ...step.squares];
  }

  #requestFrame(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  }

  #resize({ devicePixelContentBoxSize: [size] }: ResizeObserverEntry): void {
    if (!size) return;
    const [width, height] = [size.inlineSize, size.blockSize];
    Object.assign(this.#context.canvas, { width, height });
    this.#stale = null;
    canvasSize.value = { width, height, ratio: devicePixelRatio };
    // Resizing cleared the canvas; drawing now, before the browser paints, avoids an empty frame.
    this.#draw();
  }

  #draw(): void {
    const context = this.#context;
    const game = currentGame();
    if (!game || !scene.value || !layout.value) {
      context.reset();
      return;
    }
    const { shown, look } = scene.value;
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
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    if (this.#slide) this.#requestFrame();

    const view = this.#beginFrame(layout.value, this.#stale?.length ? this.#stale.map(cornerAt) : null);
    this.#stale = this.#slide?.squares ?? [];
    scene.value.drawOn(context, view, game.position.boxes, box);
    if (box !== null) paint(context, boxShapes(look, onItsWayTo(box), game.level.goals[box] === 1));
    paint(
      context,
      playerShapes(look, player, directionOf(...orientVector(orientation.value, vectorOf(game.facing)))),
    );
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
