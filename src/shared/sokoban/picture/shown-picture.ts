import { type Drawing, moved } from '../../graphics/drawing';
import { type Direction, directionOf, vectorOf } from '../direction';
import { type Orientation, orientVector } from '../orientation';
import { orientLevel } from '../oriented-level';
import { Position, type PositionView } from '../position';
import type { Palette } from './palette';
import { drawPosition } from './picture';
import { withRulers } from './rulers';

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
    Uint8Array.from(realAt, (square) => position.boxes[square] as number),
  );
  turned.player = shownAt[position.player] as number;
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
