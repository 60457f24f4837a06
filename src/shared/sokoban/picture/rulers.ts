import { type Drawing, moved, type Point, type Shape } from '../../graphics/drawing';
import { columnName, rowName } from '../coordinates';
import { inverseOf, type Orientation, orientPoint, type Size } from '../orientation';
import type { Look } from './pieces';

/** In sizes of the text: the room beside the board, and the least from one name to the next. */
export const RULER_DEPTH = 2.2;
const SPACING_BY_LENGTH = [0, 1.15, 1.75, 2.3];

/** What the top ruler (axis 0) or the left one says at `place`. It names the squares of the file, however the view is turned. */
export function rulerName(shown: Size, orientation: Orientation, axis: 0 | 1, place: number): string {
  const [x, y] = orientPoint(inverseOf(orientation), shown, axis === 0 ? [place, 0] : [0, place]);
  return (axis === 0) === orientation.swaps ? rowName(y) : columnName(x);
}

/** Adds coordinates along the top and the left of a whole board. Where they would crowd, some are left out. */
export function withRulers(
  board: Drawing,
  { tile, palette }: Look,
  orientation: Orientation,
  size: number,
): Drawing {
  const shown = { width: board.width / tile, height: board.height / tile };
  const depth = Math.ceil(size * RULER_DEPTH);
  const ruler = (axis: 0 | 1, length: number): Shape[] => {
    const names = Array.from({ length }, (_, place) => rulerName(shown, orientation, axis, place));
    const characters = axis === 0 ? Math.max(...names.map((name) => name.length)) : 1;
    const every = Math.ceil(((SPACING_BY_LENGTH[characters] as number) * size) / tile);
    return names.flatMap((text, place): Shape[] => {
      const along = depth + (place + 0.5) * tile;
      const centre: Point = axis === 0 ? [along, depth - size] : [depth / 2, along];
      const hasRoom = place % every === 0 && place + (every + 1) / 2 <= length;
      return hasRoom ? [{ kind: 'text', centre, text, size, fill: palette.ruler }] : [];
    });
  };
  return {
    width: board.width + depth,
    height: board.height + depth,
    shapes: [...moved(board.shapes, [depth, depth]), ...ruler(0, shown.width), ...ruler(1, shown.height)],
  };
}
