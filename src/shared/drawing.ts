/** The shapes that every board is drawn with. Canvas and SVG each have a small back end for them. */

export type Point = [x: number, y: number];
/** Radii, clockwise from the top left. */
export type Corners = [number, number, number, number];

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
  corners?: Corners;
}

/** Colours are `#rrggbb` or `#rrggbbaa`. Strokes have round joins and ends. */
export interface Paint {
  fill?: string;
  stroke?: string;
  lineWidth?: number;
}

export type Shape = Paint &
  /** Filled as one, so that no seam shows where they touch. */
  (
    | { kind: 'rects'; rects: Rect[] }
    | { kind: 'circle'; centre: Point; radius: number }
    | { kind: 'line'; points: Point[] }
    | { kind: 'polygon'; points: Point[] }
    | { kind: 'text'; centre: Point; text: string; size: number }
  );

export interface Drawing {
  width: number;
  height: number;
  shapes: Shape[];
}

export function roundedSquare(x: number, y: number, side: number, radius: number): Rect {
  return { x, y, width: side, height: side, corners: [radius, radius, radius, radius] };
}
