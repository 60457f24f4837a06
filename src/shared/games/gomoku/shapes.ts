/** What a stone makes along one line. A further stone raises a shape by two, up to a five. */
const Shape = { none: 0, two: 1, openTwo: 2, three: 3, openThree: 4, four: 5, openFour: 6, five: 7 } as const;
export const SHAPE_BITS = 3;
const SHAPE_WORTH = [0, 1, 3, 3, 8, 8, 30, 60];

/** How hard a stone forces the other side. From `twoFours` up, one block is not enough. */
export const Threat = { none: 0, four: 1, twoFours: 2, openFour: 3, five: 4 } as const;

/** A five through a point stays within so many steps of it. */
export const REACH = 4;
/** A view is the points of one line within reach of its middle, a bit each. */
export const VIEW_BITS = 2 * REACH + 1;

const knownShapes = new Int8Array(1 << (2 * VIEW_BITS)).fill(-1);

/** What a stone in the middle of a view makes. `blocked` has the other side's stones and what is off the board. */
export function shapeOf(own: number, blocked: number): number {
  const key = (own << VIEW_BITS) | blocked;
  if (knownShapes[key] === -1) knownShapes[key] = findShape(own | (1 << REACH), blocked);
  return knownShapes[key] as number;
}

function findShape(own: number, blocked: number): number {
  if (own & (own >> 1) & (own >> 2) & (own >> 3) & (own >> 4)) return Shape.five;
  const next: number[] = [];
  for (let point = 1; point < 1 << VIEW_BITS; point <<= 1) {
    if (!((own | blocked) & point)) next.push(shapeOf(own | point, blocked));
  }
  if (next.filter((shape) => shape === Shape.five).length > 1) return Shape.openFour;
  return Math.max(Shape.none, ...next.map((shape) => shape - 2));
}

function threatOf(shapes: number[]): number {
  if (shapes.includes(Shape.five)) return Threat.five;
  if (shapes.includes(Shape.openFour)) return Threat.openFour;
  return Math.min(Threat.twoFours, shapes.filter((shape) => shape === Shape.four).length);
}

/** Squared, so that shapes which meet at a point are worth more than they are apart. */
function worthOf(shapes: number[]): number {
  return shapes.reduce((sum, shape) => sum + (SHAPE_WORTH[shape] as number), 0) ** 2;
}

/** A star is the shapes on the four lines through a point, packed into one number. */
const STARS = Array.from({ length: 1 << (4 * SHAPE_BITS) }, (_, star) =>
  [0, 1, 2, 3].map((axis) => (star >> (axis * SHAPE_BITS)) % (1 << SHAPE_BITS)),
);
export const STAR_THREATS = Uint8Array.from(STARS, threatOf);
export const STAR_WORTHS = Int32Array.from(STARS, worthOf);
