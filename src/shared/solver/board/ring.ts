import type { Grid } from '../../sokoban/grid';

/**
 * The ring of a square is its eight neighbours, clockwise from the left, as a byte with a bit for each wall or
 * box. Side `s` is bit `2 * s`. The obstacles of a ring form *barriers*, and between those lie *arcs* of free
 * sides, along which the player can always walk round the square.
 */
export function ringOffsets({ stride }: Grid): Int32Array {
  return Int32Array.of(-1, -1 - stride, -stride, 1 - stride, 1, 1 + stride, stride, stride - 1);
}

/** By ring: a bit for each free side. */
export const FREE_SIDES = new Uint8Array(256);
/** By ring: how many barriers it has. */
export const BARRIER_COUNTS = new Uint8Array(256);
/** By `ring * 4 + n`: the place in the ring of an obstacle of barrier `n`. */
export const BARRIER_PLACES = new Uint8Array(256 * 4);
/** By `ring * 4 + n`: the sides of the arc that follows barrier `n`. */
export const ARC_SIDES = new Uint8Array(256 * 4);

function tabulate(ring: number): void {
  const isBlocked = (place: number): boolean => ((ring >> (place & 7)) & 1) === 1;
  let count = 0;
  for (let side = 0; side < 4; side++) {
    const place = side * 2;
    if (isBlocked(place)) continue;
    FREE_SIDES[ring] = (FREE_SIDES[ring] ?? 0) | (1 << side);
    if (!isBlocked(place + 7) && !isBlocked(place + 6)) continue;
    let arc = 1 << side;
    for (let next = place + 2; !isBlocked(next - 1) && !isBlocked(next); next += 2)
      arc |= 1 << ((next >> 1) & 3);
    BARRIER_PLACES[ring * 4 + count] = (isBlocked(place + 7) ? place + 7 : place + 6) & 7;
    ARC_SIDES[ring * 4 + count++] = arc;
  }
  BARRIER_COUNTS[ring] = count;
}

for (let ring = 0; ring < 256; ring++) tabulate(ring);
