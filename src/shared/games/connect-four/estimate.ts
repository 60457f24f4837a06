import { EACH_LEFT, EACH_RIGHT, ODD_ROWS, sizeOf, threatsLeft, threatsRight } from './bitboard';

/** One point of an exact score. An estimate is always less, so it is never taken for a win or a loss. */
export const POINT = 256;

const THREAT = 4;
const THREAT_ON_OWN_ROW = 8;

/** How good the position looks for the side to move, without searching. */
export function estimate(
  ownLeft: number,
  ownRight: number,
  allLeft: number,
  allRight: number,
  discs: number,
): number {
  // As the board fills up, the odd rows tend to fall to the first player and the even rows to the second.
  const ownRows = ODD_ROWS << (discs & 1);
  const otherRows = ODD_ROWS << (~discs & 1);
  const lead =
    worth(ownLeft, ownRight, allLeft, allRight, ownRows) -
    worth(ownLeft ^ allLeft, ownRight ^ allRight, allLeft, allRight, otherRows);
  return Math.max(1 - POINT, Math.min(POINT - 1, lead));
}

function worth(left: number, right: number, allLeft: number, allRight: number, rows: number): number {
  const openLeft = threatsLeft(left, right) & ~allLeft;
  const openRight = threatsRight(left, right) & ~allRight;
  return (
    THREAT * sizeOf(openLeft, openRight) +
    THREAT_ON_OWN_ROW * sizeOf(openLeft & (rows * EACH_LEFT), openRight & (rows * EACH_RIGHT)) +
    centrality(left, 0) +
    centrality(right, 28)
  );
}

/** By bit: half the number of lines of four that pass through the square. */
const CENTRALITY = Int8Array.from(
  [
    [3, 4, 5, 5, 4, 3, 0],
    [4, 6, 8, 8, 6, 4, 0],
    [5, 8, 11, 11, 8, 5, 0],
    [7, 10, 13, 13, 10, 7, 0],
    [5, 8, 11, 11, 8, 5, 0],
    [4, 6, 8, 8, 6, 4, 0],
    [3, 4, 5, 5, 4, 3, 0],
  ].flat(),
  (lines) => lines >> 1,
);

function centrality(half: number, firstBit: number): number {
  let sum = 0;
  for (let rest = half; rest !== 0; rest &= rest - 1) {
    sum += CENTRALITY[firstBit + 31 - Math.clz32(rest & -rest)] as number;
  }
  return sum;
}
