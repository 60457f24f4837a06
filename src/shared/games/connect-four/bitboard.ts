// A set of squares is two whole numbers: `left` is 28 bits for columns 0 to 3, and `right` is the rest. A column is
// seven bits from the bottom up. The seventh stays clear, so that no line runs on from one column into the next.

export const SQUARES = 42;

/** Times the bits of one column, these repeat it in each column of a half. */
const EACH_LEFT = 0x204081;
const EACH_RIGHT = 0x4081;
const COLUMN = 0b111111;
/** The first, third and fifth from the bottom. */
const ODD_ROWS = 0b010101;

/** `own` is the discs of the side to move, and `all` those of both sides. */
export interface Position {
  ownLeft: number;
  ownRight: number;
  allLeft: number;
  allRight: number;
  discs: number;
}

export function columnLeft(column: number): number {
  return column < 4 ? COLUMN << (7 * column) : 0;
}

export function columnRight(column: number): number {
  return column < 4 ? 0 : COLUMN << (7 * (column - 4));
}

/** Where the next disc would land in each column. */
export function landingsLeft(allLeft: number): number {
  return (allLeft + EACH_LEFT) & (COLUMN * EACH_LEFT);
}

export function landingsRight(allRight: number): number {
  return (allRight + EACH_RIGHT) & (COLUMN * EACH_RIGHT);
}

/** The squares, taken or not, that make four in a row with three of these discs. */
export function threatsLeft(left: number, right: number): number {
  return threats(0, left, right) & (COLUMN * EACH_LEFT);
}

export function threatsRight(left: number, right: number): number {
  return threats(left, right, 0) & (COLUMN * EACH_RIGHT);
}

function threats(before: number, half: number, after: number): number {
  const upright = (half << 1) & (half << 2) & (half << 3);
  return (
    upright | along(6, before, half, after) | along(7, before, half, after) | along(8, before, half, after)
  );
}

/** Six bits on is the next square of a falling diagonal, seven of a row, and eight of a rising diagonal. */
function along(step: number, before: number, half: number, after: number): number {
  const back1 = (half << step) | (before >> (28 - step));
  const back2 = (half << (2 * step)) | (before >> (28 - 2 * step));
  const back3 = (half << (3 * step)) | (before >> (28 - 3 * step));
  const on1 = (half >> step) | (after << (28 - step));
  const on2 = (half >> (2 * step)) | (after << (28 - 2 * step));
  const on3 = (half >> (3 * step)) | (after << (28 - 3 * step));
  return (back1 & back2 & (back3 | on1)) | (on1 & on2 & (on3 | back1));
}

export function sizeOf(left: number, right: number): number {
  let size = 0;
  for (let rest = left; rest !== 0; rest &= rest - 1) size++;
  for (let rest = right; rest !== 0; rest &= rest - 1) size++;
  return size;
}

/** Every move must be legal. */
export function positionAfter(moves: readonly number[]): Position {
  let [ownLeft, ownRight, allLeft, allRight] = [0, 0, 0, 0];
  for (const column of moves) {
    ownLeft ^= allLeft;
    ownRight ^= allRight;
    allLeft |= landingsLeft(allLeft) & columnLeft(column);
    allRight |= landingsRight(allRight) & columnRight(column);
  }
  return { ownLeft, ownRight, allLeft, allRight, discs: moves.length };
}

export function canWinAtOnce({ ownLeft, ownRight, allLeft, allRight }: Position): boolean {
  const left = threatsLeft(ownLeft, ownRight) & landingsLeft(allLeft);
  const right = threatsRight(ownLeft, ownRight) & landingsRight(allRight);
  return (left | right) !== 0;
}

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
    sum += CENTRALITY[firstBit + 31 - Math.clz32(rest & -rest)];
  }
  return sum;
}
