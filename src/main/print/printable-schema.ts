import * as v from 'valibot';

const length = v.pipe(v.number(), v.finite());
const point = v.strictTuple([length, length]);
const colour = v.pipe(v.string(), v.hexColor());
const paint = { fill: v.optional(colour), stroke: v.optional(colour), lineWidth: v.optional(length) };
const corners = v.optional(v.strictTuple([length, length, length, length]));
const rect = v.object({ x: length, y: length, width: length, height: length, corners });
const shape = v.variant('kind', [
  v.object({ ...paint, kind: v.literal('rects'), rects: v.array(rect) }),
  v.object({
    ...paint,
    kind: v.literal('circle'),
    centre: point,
    radius: length,
    highlight: v.optional(colour),
  }),
  v.object({
    ...paint,
    kind: v.literal('text'),
    centre: point,
    text: v.string(),
    size: length,
    align: v.optional(v.picklist(['start', 'end'])),
    weight: v.optional(length),
  }),
  v.object({ ...paint, kind: v.literal('line'), points: v.array(point) }),
  v.object({ ...paint, kind: v.literal('polygon'), points: v.array(point) }),
]);
const drawing = v.object({ width: length, height: length, shapes: v.array(shape) });

export const printableSchema = v.union([
  v.object({ heading: v.string(), detail: v.string(), drawing }),
  v.object({ heading: v.string(), pages: v.array(drawing) }),
]);
