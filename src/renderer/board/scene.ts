import type { Rect } from '../../shared/drawing';
import { squaresIn } from '../../shared/sokoban/grid';
import type { OrientedLevel } from '../../shared/sokoban/oriented-level';
import { cornerOf, type GroundLook, groundShapes } from '../../shared/sokoban/picture';
import { boxShapes } from '../../shared/sokoban/pieces';
import { type Context, paint } from './paint';

/** In device pixels, roughly. */
const PATCH_SIDE = 160;

function makeLayer(width: number, height: number): OffscreenCanvasRenderingContext2D {
  return new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
}

/** Part of the back buffer: the ground, drawn once, and over it the boxes that are at rest. */
class Patch {
  readonly #shown: OrientedLevel;
  readonly #look: GroundLook;
  readonly #x: number;
  readonly #y: number;
  readonly #ground: OffscreenCanvasRenderingContext2D;
  readonly #buffer: OffscreenCanvasRenderingContext2D;
  readonly #floor: number[];
  readonly #drawnBoxes: Uint8Array;

  constructor(shown: OrientedLevel, look: GroundLook, area: Rect) {
    this.#shown = shown;
    this.#look = look;
    this.#x = area.x * look.tile;
    this.#y = area.y * look.tile;
    this.#floor = squaresIn(shown.level, area, shown.level.floor);
    this.#drawnBoxes = new Uint8Array(this.#floor.length);
    this.#ground = this.#makeLayer(area);
    this.#buffer = this.#makeLayer(area);
    paint(this.#ground, groundShapes(shown.level, look, area));
    this.#buffer.drawImage(this.#ground.canvas, this.#x, this.#y);
  }

  /** Only the squares whose box has come or gone are drawn again. */
  drawOn(
    context: Context,
    boxes: Uint8Array,
    slidingBox: number | null,
    boxSprites: OffscreenCanvas[],
  ): void {
    const { level, realAt } = this.#shown;
    for (let index = 0; index < this.#floor.length; index++) {
      const square = this.#floor[index] as number;
      const real = realAt[square] as number;
      const wanted = real === slidingBox ? 0 : (boxes[real] as number);
      if (wanted === this.#drawnBoxes[index]) continue;
      this.#drawnBoxes[index] = wanted;
      const sprite = boxSprites[level.goals[square] as number] as OffscreenCanvas;
      if (wanted) this.#buffer.drawImage(sprite, ...cornerOf(level, square, this.#look.tile));
      else this.#restoreGround(square);
    }
    context.drawImage(this.#buffer.canvas, this.#x, this.#y);
  }

  #restoreGround(square: number): void {
    const { tile } = this.#look;
    const [x, y] = cornerOf(this.#shown.level, square, tile);
    this.#buffer.drawImage(this.#ground.canvas, x - this.#x, y - this.#y, tile, tile, x, y, tile, tile);
  }

  #makeLayer({ width, height }: Rect): OffscreenCanvasRenderingContext2D {
    const layer = makeLayer(width * this.#look.tile, height * this.#look.tile);
    layer.translate(-this.#x, -this.#y);
    return layer;
  }
}

/** The back buffer for one size, in patches: a zoomed board can be far larger than a canvas, and only those near the view exist. */
export class Scene {
  readonly shown: OrientedLevel;
  readonly look: GroundLook;
  readonly #boxSprites: OffscreenCanvas[];
  readonly #patches = new Map<number, Patch>();

  constructor(shown: OrientedLevel, look: GroundLook) {
    this.shown = shown;
    this.look = look;
    this.#boxSprites = [false, true].map((isHome) => {
      const sprite = makeLayer(look.tile, look.tile);
      paint(sprite, boxShapes(look, [0, 0], isHome));
      return sprite.canvas;
    });
  }

  /** Draws the squares in `view` with these boxes, less one that is sliding. */
  drawOn(context: Context, view: Rect, boxes: Uint8Array, slidingBox: number | null): void {
    const { level } = this.shown;
    const side = Math.ceil(PATCH_SIDE / this.look.tile);
    for (let y = view.y - (view.y % side); y < view.y + view.height; y += side) {
      for (let x = view.x - (view.x % side); x < view.x + view.width; x += side) {
        const key = y * level.width + x;
        const area = {
          x,
          y,
          width: Math.min(side, level.width - x),
          height: Math.min(side, level.height - y),
        };
        const patch = this.#patches.get(key) ?? new Patch(this.shown, this.look, area);
        patch.drawOn(context, boxes, slidingBox, this.#boxSprites);
        // The map's order is that of use, so that the first is the one to go.
        this.#patches.delete(key);
        this.#patches.set(key, patch);
      }
    }
    const kept =
      (Math.ceil(context.canvas.width / PATCH_SIDE) + 2) *
      (Math.ceil(context.canvas.height / PATCH_SIDE) + 2);
    for (const key of [...this.#patches.keys()].slice(0, -kept)) this.#patches.delete(key);
  }
}
