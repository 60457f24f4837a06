import type { Point, Shape } from '../../shared/graphics/drawing';
import type { Orientation } from '../../shared/sokoban/orientation';
import { rulerName } from '../../shared/sokoban/picture/rulers';
import { type Layout, visibleSquares } from '../canvas/layout';

/** In CSS pixels. */
const TEXT_SIZE = 11;
const LEAST_SPACING = 27;

/** Coordinates along the top and the left. */
export function rulerShapes(layout: Layout, orientation: Orientation, fill: string): Shape[] {
  const { area, origin, tile, ratio, board } = layout;
  const view = visibleSquares(layout);
  const every = Math.ceil((LEAST_SPACING * ratio) / tile);
  const ruler = (axis: 0 | 1, first: number, count: number): Shape[] =>
    Array.from({ length: count }, (_, index) => first + index).flatMap((place): Shape[] => {
      const along = origin[axis] + (place + 0.5) * tile;
      if (place % every !== 0 || along < area.x) return [];
      const text = rulerName(board, orientation, axis, place);
      const across = Math.max(area.x, origin[axis === 0 ? 1 : 0]) - area.x / 2;
      const centre: Point = axis === 0 ? [along, across] : [across, along];
      return [{ kind: 'text', centre, text, size: TEXT_SIZE * ratio, fill }];
    });
  return [...ruler(0, view.x, view.width), ...ruler(1, view.y, view.height)];
}
