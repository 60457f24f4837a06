import { type Drawing, moved, type Point, type Shape } from '../../graphics/drawing';
import { type Direction, directionOf, vectorOf } from '../direction';
import { columnName, rowName } from '../grid';
import {
  inverseOf,
  type Orientation,
  orientLevel,
  orientPoint,
  orientVector,
  type Size,
} from '../orientation';
import { Position, type PositionView } from '../position';
import type { Palette } from './palette';
import { drawPosition } from './picture';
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
    const every = Math.ceil((SPACING_BY_LENGTH[characters] * size) / tile);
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

/** A position, and how the window shows it. */
export interface Shown {
  position: PositionView;
  facing: Direction;
  orientation: Orientation;
  hasCoordinates: boolean;
}

/** In pixels. A board has the largest tile with which it stays within the side, but no less than the smallest. */
const LARGEST_TILE = 64;
const SMALLEST_TILE = 16;
const USUAL_SIDE = 2048;
/** In pixels, round a picture. */
export const BORDER = 16;

/** The position as it is after the turn, and the size of its squares in a picture. */
export function turnAsShown({ position, facing, orientation }: Shown): {
  position: Position;
  facing: Direction;
  tile: number;
} {
  const { level, shownAt, realAt } = orientLevel(position.level, orientation);
  const turned = new Position(
    level,
    Uint8Array.from(realAt, (square) => position.boxes[square]),
  );
  turned.player = shownAt[position.player];
  const fitting = Math.floor(USUAL_SIDE / Math.max(level.width, level.height));
  return {
    position: turned,
    facing: directionOf(...orientVector(orientation, vectorOf(facing))),
    tile: Math.max(SMALLEST_TILE, Math.min(LARGEST_TILE, fitting)),
  };
}

/** The whole board, whatever the zoom, in pixels. */
export function drawAsShown(shown: Shown, palette: Palette): Drawing {
  const { position, facing, tile } = turnAsShown(shown);
  const look = { tile, palette };
  const board = drawPosition(position, facing, look);
  // The text of a large board is larger than its squares, to stay legible when the whole fits a page.
  const textSize = Math.round(Math.max(look.tile * 0.28, Math.max(board.width, board.height) / 90));
  return shown.hasCoordinates ? withRulers(board, look, shown.orientation, textSize) : board;
}

/** With a border and a ground of its own, so that it reads the same wherever it is pasted. */
export function drawMounted(shown: Shown, palette: Palette): Drawing {
  const board = drawAsShown(shown, palette);
  const size = { width: board.width + 2 * BORDER, height: board.height + 2 * BORDER };
  return {
    ...size,
    shapes: [
      { kind: 'rects', rects: [{ x: 0, y: 0, ...size }], fill: palette.floor },
      ...moved(board.shapes, [BORDER, BORDER]),
    ],
  };
}
