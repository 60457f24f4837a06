import type { Point } from '../../shared/drawing';
import type { Game } from '../../shared/sokoban/game';
import type { Level } from '../../shared/sokoban/level';
import { cornerOf } from '../../shared/sokoban/picture';
import { boxShapes, playerShapes } from '../../shared/sokoban/pieces';
import { palette, prefersReducedMotion } from '../state/theme';
import { paint } from './paint';
import { Scene } from './scene';
import { remainingOf, type Slide, type Snapshot, slideBetween } from './slide';

/** Shows a game on a canvas. It draws only when something has changed or is sliding. */
export class BoardView {
  readonly #context: CanvasRenderingContext2D;
  readonly #sizeObserver = new ResizeObserver(([entry]) => entry && this.#resize(entry));
  #game: Game | null = null;
  #shown: Snapshot | null = null;
  #scene: Scene | null = null;
  #slide: Slide | null = null;
  #frame = 0;

  constructor(canvas: HTMLCanvasElement) {
    this.#context = canvas.getContext('2d') as CanvasRenderingContext2D;
    // Device pixels, so that a change of monitor or zoom is noticed too.
    this.#sizeObserver.observe(canvas, { box: 'device-pixel-content-box' });
  }

  show(game: Game | null): void {
    const now = game && { moves: game.moves, pushes: game.position.pushes, player: game.position.player };
    const before = game === this.#game ? this.#shown : null;
    if (!game || !now || !before || prefersReducedMotion.value) this.#slide = null;
    else if (now.moves !== before.moves || now.player !== before.player)
      this.#slide = slideBetween(before, now, game.position);
    this.#game = game;
    this.#shown = now;
    void palette.value;
    this.#requestFrame();
  }

  dispose(): void {
    this.#sizeObserver.disconnect();
    cancelAnimationFrame(this.#frame);
  }

  readonly #requestFrame = (): void => {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  };

  #resize({ devicePixelContentBoxSize: [size] }: ResizeObserverEntry): void {
    if (!size) return;
    this.#context.canvas.width = size.inlineSize;
    this.#context.canvas.height = size.blockSize;
    // Resizing cleared the canvas; drawing now, before the browser paints, avoids an empty frame.
    this.#draw();
  }

  #draw(): void {
    const context = this.#context;
    context.reset();
    if (!this.#game) return;
    const { level, position, facing } = this.#game;
    const scene = this.#sceneFor(level);
    const { look } = scene;
    const remaining = this.#slide ? remainingOf(this.#slide) : 0;
    if (remaining === 0) this.#slide = null;
    else this.#requestFrame();
    const { offset = 0, box = null } = this.#slide ?? {};
    const onItsWayTo = (square: number): Point => {
      const [x, y] = cornerOf(level, square, look.tile);
      const [fromX, fromY] = cornerOf(level, square - offset, look.tile);
      return [Math.round(x + (fromX - x) * remaining), Math.round(y + (fromY - y) * remaining)];
    };

    const picture = scene.withBoxes(position.boxes, box);
    context.translate(
      (context.canvas.width - picture.width) >> 1,
      (context.canvas.height - picture.height) >> 1,
    );
    context.drawImage(picture, 0, 0);
    if (box !== null) paint(context, boxShapes(look, onItsWayTo(box), level.goals[box] === 1));
    paint(context, playerShapes(look, onItsWayTo(position.player), facing));
  }

  #sceneFor(level: Level): Scene {
    const { width, height } = this.#context.canvas;
    const tile = Math.max(1, Math.floor(Math.min(width / level.width, height / level.height)));
    const scene = this.#scene;
    if (scene?.level === level && scene.look.tile === tile && scene.look.palette === palette.value)
      return scene;
    this.#scene = new Scene(level, { tile, palette: palette.value });
    return this.#scene;
  }
}
