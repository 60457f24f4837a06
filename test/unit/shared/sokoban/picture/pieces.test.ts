import { describe, expect, test } from 'vitest';
import type { Shape } from '../../../../../src/shared/graphics/drawing';
import { PALETTES } from '../../../../../src/shared/sokoban/picture/palette';
import { dotShapes } from '../../../../../src/shared/sokoban/picture/pieces';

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
