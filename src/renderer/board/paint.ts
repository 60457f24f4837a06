import type { Rect, Shape } from '../../shared/drawing';

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** The canvas back end for the shapes of `drawing.ts`. */
export function paint(context: Context, shapes: readonly Shape[]): void {
  context.lineJoin = 'round';
  context.lineCap = 'round';
  for (const shape of shapes) {
    if (shape.fill) context.fillStyle = shape.fill;
    if (shape.stroke) context.strokeStyle = shape.stroke;
    context.lineWidth = shape.lineWidth ?? 1;
    if (shape.kind === 'rects') {
      // One at a time: a path of thousands is slow to fill, and on whole pixels there is no seam anyway.
      for (const rect of shape.rects) paintRect(context, rect, shape);
      continue;
    }
    if (shape.kind === 'text') {
      Object.assign(context, {
        font: `600 ${shape.size}px Inter, system-ui`,
        textAlign: 'center',
        textBaseline: 'middle',
      });
      context.fillText(shape.text, ...shape.centre);
      continue;
    }
    context.beginPath();
    if (shape.kind === 'circle') context.arc(...shape.centre, shape.radius, 0, 2 * Math.PI);
    else for (const point of shape.points) context.lineTo(...point);
    if (shape.kind === 'polygon') context.closePath();
    finish(context, shape);
  }
}

function paintRect(context: Context, { x, y, width, height, corners }: Rect, shape: Shape): void {
  if (!shape.stroke && !corners?.some(Boolean)) {
    context.fillRect(x, y, width, height);
    return;
  }
  context.beginPath();
  context.roundRect(x, y, width, height, corners ?? 0);
  finish(context, shape);
}

function finish(context: Context, { fill, stroke }: Shape): void {
  if (fill) context.fill();
  if (stroke) context.stroke();
}
