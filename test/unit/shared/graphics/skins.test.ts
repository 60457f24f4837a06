import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tileSideOf, wallPieces } from '../../../../src/shared/graphics/skin';
import { squareAt } from '../../../../src/shared/sokoban/grid';
import { levelOf } from '../../../support/boards';
import { flatSkin, makeBmp, makePng } from '../../../support/skins';
import { inWords } from '../../../support/words';

const blank = () => [0, 0, 0, 255];

describe('the image', () => {
  test('gives its tile size, as PNG or BMP, with 4 rows or 8', () => {
    fc.assert(
      fc.property(
        fc.constantFrom('png', 'bmp'),
        fc.integer({ min: 4, max: 9 }),
        fc.constantFrom(4, 8),
        (format, side, rows) => {
          expect(tileSideOf(flatSkin(format, side, rows))).toEqual({ ok: true, value: side });
        },
      ),
      { numRuns: 20 },
    );
  });

  test('may be a BMP with its top row first, or of the oldest kind', () => {
    const topFirst = flatSkin('bmp', 5, 8);
    topFirst.writeInt32LE(-40, 22);
    expect(tileSideOf(topFirst).value).toBe(5);
    const oldest = flatSkin('bmp', 5, 8);
    oldest.writeUInt32LE(12, 14);
    oldest.writeUInt16LE(40, 20);
    expect(tileSideOf(oldest).value).toBe(5);
  });

  test('is refused with its cause', () => {
    const huge = flatSkin('png', 4, 4);
    for (const offset of [16, 20]) huge.writeUInt32BE(40_000, offset);
    expect(inWords(tileSideOf(huge).error)).toBe(
      "it is 40,000 x 40,000 pixels, and a skin's tiles are from 4 to 512 pixels wide",
    );
    expect(inWords(tileSideOf(makePng(40, 30, blank)).error)).toBe(
      'it is 40 x 30 pixels, and a skin is 4 square tiles wide and 4 or 8 high',
    );
    expect(inWords(tileSideOf(makeBmp(18, 18, blank)).error)).toMatch('18 x 18');
    expect(inWords(tileSideOf(Buffer.from('GIF89a'.padEnd(99))).error)).toBe('it is not a PNG or BMP image');
    expect(inWords(tileSideOf(new Uint8Array()).error)).toBe('it is not a PNG or BMP image');
  });
});

describe('a wall', () => {
  const level = levelOf('#######|#@$.###|#---###|#-#-#|#---#|#####');
  const quarters = (x: number, y: number) => {
    const pieces = wallPieces(level, squareAt(level, x, y));
    return [0, 1, 2, 3].map((each) =>
      pieces
        .filter(({ quarter }) => quarter === each)
        .map(({ tile }) => tile)
        .join(' '),
    );
  };

  test('stands alone on the floor', () => {
    expect(quarters(2, 3)).toEqual(Array(4).fill('floor loneWall'));
  });

  test('turns a corner, with floor under only the quarter that faces it', () => {
    expect(quarters(0, 0)).toEqual([
      'outside loneWall',
      'outside horizontalWall',
      'floor crossWall',
      'outside verticalWall',
    ]);
  });

  test('is capped where four meet, and nowhere else', () => {
    expect(quarters(5, 1)).toEqual(Array(4).fill('outside crossWall wallCap'));
    expect(quarters(4, 1).map((tiles) => tiles.includes('wallCap'))).toEqual([false, true, true, false]);
  });
});
