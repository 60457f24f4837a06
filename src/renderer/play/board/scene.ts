import type { Point, Rect } from '../../../shared/graphics/drawing';
import { squaresIn } from '../../../shared/sokoban/grid';
import type { OrientedLevel } from '../../../shared/sokoban/orientation';
import { cornerOf } from '../../../shared/sokoban/picture/picture';
import type { Look } from '../../../shared/sokoban/picture/pieces';
import type { Artist } from '../../canvas/artist';
import type { Context, Layer } from '../../canvas/paint';
import { makeLayer } from '../../canvas/paint';

/** In device pixels, roughly. */
const PATCH_SIDE = 160;

/** Part of the back buffer: the ground, drawn once, and over it the boxes that are at rest. */
class Patch {
  readonly #scene: Scene;
  readonly #x: number;
  readonly #y: number;
  readonly #ground: Layer;
  readonly #buffer: Layer;
  readonly #floor: number[];
  readonly #drawnBoxes: Uint8Array;

  constructor(scene: Scene, area: Rect) {
    const { shown, look, artist } = scene;
    this.#scene = scene;
    this.#x = area.x * look.tile;
    this.#y = area.y * look.tile;
    this.#floor = squaresIn(shown.level, area, shown.level.floor);
    this.#drawnBoxes = new Uint8Array(this.#floor.length);
    this.#ground = this.#makeLayer(area);
    this.#buffer = this.#makeLayer(area);
    artist.ground(this.#ground, shown.level, area);
    this.#buffer.drawImage(this.#ground.canvas, this.#x, this.#y);
  }

  /** Only the squares whose box has come or gone are drawn again. */
  drawOn(context: Context, boxes: Uint8Array, slidingBox: number | null): void {
    const { shown, look, artist } = this.#scene;
    for (let index = 0; index < this.#floor.length; index++) {
      const square = this.#floor[index] as number;
      const real = shown.realAt[square] as number;
      const wanted = real === slidingBox ? 0 : (boxes[real] as number);
      if (wanted === this.#drawnBoxes[index]) continue;
      this.#drawnBoxes[index] = wanted;
      const corner = cornerOf(shown.level, square, look.tile);
      if (wanted) artist.box(this.#buffer, corner, shown.level.goals[square] === 1);
      else this.#restoreGround(corner);
    }
    context.drawImage(this.#buffer.canvas, this.#x, this.#y);
  }

  #restoreGround([x, y]: Point): void {
    const { tile } = this.#scene.look;
    // A skin's floor may be transparent.
    this.#buffer.clearRect(x, y, tile, tile);
    this.#buffer.drawImage(this.#ground.canvas, x - this.#x, y - this.#y, tile, tile, x, y, tile, tile);
  }

  #makeLayer({ width, height }: Rect): Layer {
    const { tile } = this.#scene.look;
    const layer = makeLayer(width * tile, height * tile);
    layer.translate(-this.#x, -this.#y);
    return layer;
  }
}

/** The back buffer for one size, in patches: a zoomed board can be far larger than a canvas, and only those near the view exist. */
export class Scene {
  readonly shown: OrientedLevel;
  readonly look: Look;
  readonly artist: Artist;
  readonly #patches = new Map<number, Patch>();

  constructor(shown: OrientedLevel, look: Look, artist: Artist) {
    this.shown = shown;
    this.look = look;
    this.artist = artist;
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
        const patch = this.#patches.get(key) ?? new Patch(this, area);
        patch.drawOn(context, boxes, slidingBox);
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
