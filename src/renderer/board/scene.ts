import type { Level } from '../../shared/sokoban/level';
import { cornerOf, groundShapes, restingBoxShapes } from '../../shared/sokoban/picture';
import type { Look } from '../../shared/sokoban/pieces';
import { paint } from './paint';

/** The back buffer: the ground, drawn once for a size, and over it the boxes that are at rest. */
export class Scene {
  readonly level: Level;
  readonly look: Look;
  readonly #ground: OffscreenCanvasRenderingContext2D;
  readonly #buffer: OffscreenCanvasRenderingContext2D;
  readonly #drawnBoxes: Uint8Array;

  constructor(level: Level, look: Look) {
    this.level = level;
    this.look = look;
    this.#drawnBoxes = new Uint8Array(level.size);
    this.#ground = makeLayer(level.width * look.tile, level.height * look.tile);
    this.#buffer = makeLayer(level.width * look.tile, level.height * look.tile);
    paint(this.#ground, groundShapes(level, look));
    this.#buffer.drawImage(this.#ground.canvas, 0, 0);
  }

  /** The picture with these boxes, less one that is sliding. Only the squares that changed are drawn again. */
  withBoxes(boxes: Uint8Array, slidingBox: number | null): OffscreenCanvas {
    const { level, look } = this;
    for (let square = 0; square < level.size; square++) {
      const wanted = square === slidingBox ? 0 : (boxes[square] as number);
      if (wanted === this.#drawnBoxes[square]) continue;
      this.#drawnBoxes[square] = wanted;
      if (wanted) paint(this.#buffer, restingBoxShapes(level, square, look));
      else this.#restoreGround(square);
    }
    return this.#buffer.canvas;
  }

  #restoreGround(square: number): void {
    const { tile } = this.look;
    const [x, y] = cornerOf(this.level, square, tile);
    this.#buffer.drawImage(this.#ground.canvas, x, y, tile, tile, x, y, tile, tile);
  }
}

function makeLayer(width: number, height: number): OffscreenCanvasRenderingContext2D {
  return new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
}
