import { type Point, roundedSquare, type Shape } from '../../graphics/drawing';
import { type Direction, vectorOf } from '../direction';
import type { Palette } from './palette';

/** How a board is drawn. With `tile` in whole pixels, every straight edge falls between two pixels. */
export interface Look {
  tile: number;
  palette: Palette;
}

/** Below this size, marks and rounded corners would only blur a square's colour. */
export const SMALLEST_DETAILED_TILE = 8;

// Each function takes the top left corner of the square, in the drawing's units.

export function goalShapes({ tile, palette }: Look, [x, y]: Point): Shape[] {
  const pad = framedSquare(tile, [x, y], 0.03, 0.02, palette.goal, palette.goalEdge);
  if (tile < SMALLEST_DETAILED_TILE) return [pad];
  const centre: Point = [x + tile / 2, y + tile / 2];
  return [
    pad,
    { kind: 'circle', centre, radius: tile * 0.16, stroke: palette.goalMark, lineWidth: tile * 0.05 },
  ];
}

export function boxShapes({ tile, palette }: Look, corner: Point, isHome: boolean): Shape[] {
  if (tile < SMALLEST_DETAILED_TILE) {
    return [framedSquare(tile, corner, 0, 0, isHome ? palette.tinyHomeBox : palette.box, palette.boxEdge)];
  }
  const body = framedSquare(
    tile,
    corner,
    0.11,
    0.04,
    isHome ? palette.homeBox : palette.box,
    palette.boxEdge,
  );
  const at = (across: number, down: number): Point => [corner[0] + across * tile, corner[1] + down * tile];
  if (isHome) {
    const tick = [at(0.33, 0.52), at(0.45, 0.65), at(0.68, 0.37)];
    return [body, { kind: 'line', points: tick, stroke: palette.homeBoxMark, lineWidth: tile * 0.07 }];
  }
  const paint = { stroke: palette.boxMark, lineWidth: tile * 0.05 };
  return [
    body,
    { kind: 'line', points: [at(0.29, 0.29), at(0.71, 0.71)], ...paint },
    { kind: 'line', points: [at(0.71, 0.29), at(0.29, 0.71)], ...paint },
  ];
}

export function playerShapes({ tile, palette }: Look, [x, y]: Point, facing: Direction): Shape[] {
  const [dx, dy] = vectorOf(facing);
  const at = (ahead: number, aside: number): Point => [
    x + tile * (0.5 + ahead * dx - aside * dy),
    y + tile * (0.5 + ahead * dy + aside * dx),
  ];
  const points = [at(0.31, 0), at(-0.26, 0.29), at(-0.26, -0.29)];
  const lineWidth = Math.max(1, tile * 0.1);
  return [{ kind: 'polygon', points, fill: palette.player, stroke: palette.player, lineWidth }];
}

/** `margin` and `frame` are shares of a tile. */
function framedSquare(
  tile: number,
  [x, y]: Point,
  margin: number,
  frame: number,
  fill: string,
  stroke: string,
): Shape {
  if (tile < SMALLEST_DETAILED_TILE)
    return { kind: 'rects', rects: [{ x, y, width: tile, height: tile }], fill };
  const lineWidth = Math.max(1, Math.round(tile * frame));
  const inset = Math.round(tile * margin) + lineWidth / 2;
  const rect = roundedSquare(x + inset, y + inset, tile - 2 * inset, tile * 0.1);
  return { kind: 'rects', rects: [rect], fill, stroke, lineWidth };
}
