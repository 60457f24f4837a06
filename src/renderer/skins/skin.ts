import { fail, ok, type Result } from '../../shared/base/result';
import type { Point } from '../../shared/graphics/drawing';
import { facingTile, type Piece, TILES, tileSideOf } from '../../shared/graphics/skin';
import type { Direction } from '../../shared/sokoban/direction';
import { DIAGONALS } from '../../shared/sokoban/grid';
import { makeLayer } from '../canvas/paint';

interface Tile {
  canvas: OffscreenCanvas;
  isBlank: boolean;
  isOpaque: boolean;
}

/** A skin's tiles, each a canvas of its own: scaling a part of the image would pull in its neighbours' colours. */
export class Skin {
  readonly side: number;
  /** False if a box or the player fills its tile, and so brings its own floor along. */
  readonly canSlide: boolean;
  readonly hasPieces: boolean;
  readonly hasDarkFloor: boolean;
  readonly #image: ImageBitmap;
  readonly #tiles = new Map<string, Tile>();

  constructor(image: ImageBitmap, side: number) {
    this.#image = image;
    this.side = side;
    const pieces = [this.#cut(TILES.box), this.#cut(TILES.player)];
    this.canSlide = !pieces.some(({ isOpaque }) => isOpaque);
    this.hasPieces = !pieces.some(({ isBlank }) => isBlank);
    this.hasDarkFloor = isDark(this.tile('floor'));
  }

  tile(name: keyof typeof TILES): OffscreenCanvas {
    return this.#cut(TILES[name]).canvas;
  }

  /** A skin of 4 rows, or one that leaves the others blank, has one player for every direction. */
  player(facing: Direction, isOnGoal: boolean): OffscreenCanvas {
    const { canvas, isBlank } = this.#cut(facingTile(facing, isOnGoal));
    return isBlank ? this.tile(isOnGoal ? 'playerOnGoal' : 'player') : canvas;
  }

  assemble(pieces: readonly Piece[]): OffscreenCanvas {
    const layer = makeLayer(this.side);
    for (const { tile, quarter } of pieces) {
      const [x, y, width, height] = this.#quarter(quarter);
      // The cap lies over the middle of a block of four walls, so each of them shows its far quarter.
      const [fromX, fromY] = tile === 'wallCap' ? [this.side - x - width, this.side - y - height] : [x, y];
      layer.drawImage(this.tile(tile), fromX, fromY, width, height, x, y, width, height);
    }
    return layer.canvas;
  }

  #quarter(number: number): [x: number, y: number, width: number, height: number] {
    const half = this.side >> 1;
    const span = (sign: number): Point => (sign < 0 ? [0, half] : [half, this.side - half]);
    const [[x, width], [y, height]] = (DIAGONALS[number] as Point).map(span) as [Point, Point];
    return [x, y, width, height];
  }

  #cut([column, row]: Point): Tile {
    return cached(this.#tiles, `${column} ${row}`, () => {
      const layer = makeLayer(this.side);
      layer.drawImage(this.#image, -column * this.side, -row * this.side);
      const alphas = layer
        .getImageData(0, 0, this.side, this.side)
        .data.filter((_, index) => index % 4 === 3);
      return {
        canvas: layer.canvas,
        isBlank: alphas.every((alpha) => alpha === 0),
        isOpaque: alphas.every((alpha) => alpha === 255),
      };
    });
  }
}

function isDark(tile: OffscreenCanvas): boolean {
  const average = makeLayer(1);
  average.imageSmoothingQuality = 'high';
  average.drawImage(tile, 0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = average.getImageData(0, 0, 1, 1).data;
  return red + 2 * green + blue < 4 * 128;
}

export async function decodeSkin(bytes: Uint8Array): Promise<Result<Skin>> {
  const side = tileSideOf(bytes);
  if (!side.ok) return side;
  const image = await createImageBitmap(new Blob([bytes.slice()])).catch(() => null);
  if (!image) return fail({ code: 'skinDamaged' });
  const skin = new Skin(image, side.value);
  return skin.hasPieces ? ok(skin) : fail({ code: 'skinBlank' });
}

export function cached<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}
