import type { Point, Rect } from '../../shared/graphics/drawing';
import type { Size } from '../../shared/sokoban/orientation';

export interface Camera {
  /** 1 fits the whole board. */
  zoom: number;
  /** In squares. It counts only along an axis that does not fit. */
  centre: Point;
}

export interface Canvas extends Size {
  ratio: number;
  /** Kept free at the top and on the left, for coordinates. */
  margin: number;
}

/** Where a board lies on its canvas, in whole device pixels. */
export interface Layout {
  board: Size;
  /** The part of the canvas that the board may cover. */
  area: Rect;
  ratio: number;
  fittedTile: number;
  tile: number;
  /** The board's top left corner. */
  origin: Point;
}

/** In CSS pixels. */
const LARGEST_ZOOMED_TILE = 128;
/** In squares: how near the edge of the view the player may come. */
const FOLLOW_MARGIN = 2.5;

export function layOut(
  board: Size,
  { width, height, margin, ratio }: Canvas,
  { zoom, centre }: Camera,
): Layout {
  const area = { x: margin, y: margin, width: width - margin, height: height - margin };
  const fittedTile = Math.max(1, Math.floor(Math.min(area.width / board.width, area.height / board.height)));
  const tile = Math.ceil(fittedTile * zoom);
  const place = (room: number, squares: number, middle: number): number => {
    const spare = room - squares * tile;
    return (
      margin + (spare >= 0 ? spare >> 1 : Math.min(0, Math.max(spare, Math.round(room / 2 - middle * tile))))
    );
  };
  const origin: Point = [
    place(area.width, board.width, centre[0]),
    place(area.height, board.height, centre[1]),
  ];
  return { board, area, ratio, fittedTile, tile, origin };
}

export function limitZoom({ fittedTile, ratio }: Layout, zoom: number): number {
  const limited = Math.min(zoom, Math.max(2, (LARGEST_ZOOMED_TILE * ratio) / fittedTile));
  // Zooming in and out again must end at exactly 1, in spite of rounding.
  return limited < 1.01 ? 1 : limited;
}

/** A pixel of the canvas, in squares. */
export function pointAt({ origin, tile }: Layout, [x, y]: Point): Point {
  return [(x - origin[0]) / tile, (y - origin[1]) / tile];
}

export function centreOf(layout: Layout): Point {
  const { x, y, width, height } = layout.area;
  return pointAt(layout, [x + width / 2, y + height / 2]);
}

/** The squares that are at least partly in view. */
export function visibleSquares(layout: Layout): Rect {
  const { area, board } = layout;
  const [x, y] = pointAt(layout, [area.x, area.y]).map((value) => Math.max(0, Math.floor(value))) as Point;
  const [right, bottom] = pointAt(layout, [area.x + area.width, area.y + area.height]).map(
    Math.ceil,
  ) as Point;
  return { x, y, width: Math.min(board.width, right) - x, height: Math.min(board.height, bottom) - y };
}

/** The least shift of the board, in pixels, that brings the square at `corner` well into view. */
export function shiftToShow({ area, board, origin, tile }: Layout, corner: Point): Point {
  const along = (start: number, room: number, squares: number, offset: number, place: number): number => {
    if (squares * tile <= room) return 0;
    const margin = Math.min(FOLLOW_MARGIN * tile, (room - tile) / 2);
    const wanted = Math.max(margin - place, Math.min(offset - start, room - margin - tile - place));
    return Math.round(Math.min(0, Math.max(room - squares * tile, wanted))) + start - offset;
  };
  return [
    along(area.x, area.width, board.width, origin[0], corner[0]),
    along(area.y, area.height, board.height, origin[1], corner[1]),
  ];
}

/** In device pixels: how far a marker can reach beyond its square. */
const OVERHANG = 6;

/** The part of the canvas that holds the squares at these corners. */
export function areaOf({ area, origin, tile }: Layout, corners: readonly Point[]): Rect {
  const span = (axis: 0 | 1, start: number): Point => {
    const places = corners.map((corner) => origin[axis] + corner[axis]);
    const from = Math.max(start, Math.min(...places) - OVERHANG);
    return [from, Math.max(0, Math.max(...places) + tile + OVERHANG - from)];
  };
  const [[x, width], [y, height]] = [span(0, area.x), span(1, area.y)];
  return { x, y, width, height };
}
