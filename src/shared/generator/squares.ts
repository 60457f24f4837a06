/** A set of squares: a word for each row, a bit for each column. The outermost squares are never in one. */
export type Squares = Int32Array;

/** A square is `y * STRIDE + x`. */
export const STRIDE = 32;
/** To the neighbours of a square, in the order of `DIRECTIONS`. */
export const OFFSETS: readonly number[] = [-1, -STRIDE, 1, STRIDE];

export function has(squares: Squares, square: number): boolean {
  return (squares[square >> 5] & (1 << square)) !== 0;
}

export function put(squares: Squares, square: number, isIn: boolean): void {
  if (isIn) squares[square >> 5] |= 1 << square;
  else squares[square >> 5] &= ~(1 << square);
}

export function listOf(squares: Squares): number[] {
  const list: number[] = [];
  for (let y = 0; y < squares.length; y++)
    for (let row = squares[y]; row !== 0; row &= row - 1) list.push(y * STRIDE + 31 - Math.clz32(row & -row));
  return list;
}

export function setOf(height: number, list: readonly number[]): Squares {
  const squares = new Int32Array(height);
  for (const square of list) put(squares, square, true);
  return squares;
}

/** Above and below the board, the rows are empty. */
export function rowAt(squares: Squares, y: number): number {
  return y >= 0 && y < squares.length ? squares[y] : 0;
}

/** The squares, and the eight around each. */
export function surroundings(squares: Squares): Squares {
  return squares.map((row, y) => {
    const near = row | rowAt(squares, y - 1) | rowAt(squares, y + 1);
    return near | (near << 1) | (near >> 1);
  });
}

/** Writes the squares of `open` that can be reached from `start` into `rows`, from the index `first` on. */
export function flood(open: Squares, start: number, rows: Int32Array, first = 0): void {
  for (let y = 0; y < open.length; y++) rows[first + y] = 0;
  let y = start >> 5;
  let gained = 1 << start;
  // A bit for each row that may gain from a neighbouring row.
  let pending = 0;
  for (;;) {
    if (gained !== 0) {
      const free = open[y];
      for (let before = 0; before !== gained; gained |= ((gained << 1) | (gained >> 1)) & free)
        before = gained;
      rows[first + y] |= gained;
      pending |= 5 << (y - 1);
    }
    if (pending === 0) return;
    y = 31 - Math.clz32(pending);
    pending ^= 1 << y;
    const unreached = open[y] & ~rows[first + y];
    gained = unreached && unreached & (rows[first + y - 1] | rows[first + y + 1]);
  }
}

/** By square, the steps through `open` from the nearest of `starts`, or -1. */
export function distancesFrom(open: Squares, starts: readonly number[]): Int16Array {
  const distances = new Int16Array(open.length * STRIDE).fill(-1);
  const queue = [...starts];
  for (const start of starts) distances[start] = 0;
  for (const square of queue) {
    for (const offset of OFFSETS) {
      const next = square + offset;
      if (distances[next] !== -1 || !has(open, next)) continue;
      distances[next] = distances[square] + 1;
      queue.push(next);
    }
  }
  return distances;
}
