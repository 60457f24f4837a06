import { describe, expect, test } from 'vitest';
import type { Point, Shape } from '../../../../../src/shared/graphics/drawing';
import { PALETTES } from '../../../../../src/shared/sokoban/picture/palette';
import {
  boxShapes,
  dotShapes,
  goalShapes,
  routeShapes,
} from '../../../../../src/shared/sokoban/picture/pieces';

const TILES = Array.from({ length: 80 }, (_, index) => index + 2);

function areaOf(shapes: Shape[]): number {
  const areas = shapes.flatMap((shape) => {
    if (shape.kind === 'circle') return Math.PI * shape.radius ** 2;
    return shape.kind === 'rects' ? shape.rects.map(({ width, height }) => width * height) : [];
  });
  return areas.reduce((sum, area) => sum + area, 0);
}

describe('the dots of a picked box', () => {
  test('show on the floor at every size, and cover at most a twentieth of a goal or the player', () => {
    for (const tile of TILES) {
      const look = { tile, palette: PALETTES.light };
      expect(areaOf(dotShapes(look, [[0, 0]], []))).toBeGreaterThan(0);
      expect(areaOf(dotShapes(look, [], [[0, 0]]))).toBeLessThanOrEqual(tile ** 2 / 20);
    }
  });
});

/** The WCAG ratio, which is all that is left of two colours in grey. */
function contrast(...colours: [string, string]): number {
  const [dark, light] = colours
    .map((colour) =>
      [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
        const value = Number.parseInt(colour.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
        return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
      }, 0.05),
    )
    .sort((a, b) => a - b);
  return light / dark;
}

describe.each(Object.entries(PALETTES))('in the %s palette', (_name, palette) => {
  const ground = palette.goal.length > 7 ? palette.floor : palette.goal;

  test('a goal is as bright as the floor, but for a mark that is smaller than a box', () => {
    expect(contrast(ground, palette.floor)).toBeLessThan(1.3);
    expect(contrast(palette.goalMark, ground)).toBeGreaterThan(3);
    for (const tile of TILES.filter((each) => each >= 6)) {
      const look = { tile, palette };
      const [tint, ...mark] = goalShapes(look, [0, 0]);
      expect(tint.stroke).toBeUndefined();
      expect(areaOf(mark)).toBeLessThan(areaOf(boxShapes(look, [0, 0], false)) * 0.65);
    }
  });

  test('a box on a goal differs from any other in grey too', () => {
    expect(contrast(palette.homeBoxSeal, palette.box)).toBeGreaterThan(3);
    expect(contrast(palette.homeBoxSeal, palette.homeBoxMark)).toBeGreaterThan(4.5);
    expect(contrast(palette.tinyHomeBox, palette.box)).toBeGreaterThan(2);
  });
});

test('a route is drawn along the squares, with no diagonal', () => {
  const corners: Point[] = [
    [0, 0],
    [40, 0],
    [40, 40],
    [80, 40],
  ];
  const lines = routeShapes({ tile: 40, palette: PALETTES.light }, corners).filter(
    (shape) => shape.kind === 'line',
  );
  expect(lines.map(({ points }) => points.join(' '))).toEqual(['40,20 60,20 60,60 80,60', '80,60 89.6,60']);
});
