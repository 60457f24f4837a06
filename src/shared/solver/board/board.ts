import { SquareSet } from '../../sokoban/deadlocks/square-set';
import { type Grid, markedSquares, neighbourOffsets } from '../../sokoban/grid';
import type { Level } from '../../sokoban/level';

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
    FREE_SIDES[ring] |= 1 << side;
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

/** What a box on `square` adds to the hash of a position, by exclusive or. */
export function zobristKey(square: number): number {
  const mixed = Math.imul(square, 0x9e3779b1);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return Math.imul(again ^ (again >>> 13), 0xc2b2ae35) ^ (again >>> 9);
}

/** The one position that all the searches work on in turn. */
export class Board {
  readonly level: Level;
  readonly offsets: Int32Array;
  readonly floorSquares: Int32Array;
  /** By square: 1 for a box. */
  readonly boxes: Uint8Array;
  /** By square: 1 for floor without a box. */
  readonly free: Uint8Array;
  /** By square: its ring. */
  readonly rings: Uint8Array;
  /** By box: its square. A box that has left the board has 0, or minus the square by which it left. */
  readonly squares: Int32Array;
  /** Where the player can walk, as of the last `putPlayer`. */
  readonly reach: SquareSet;
  /** The lowest square of `reach`, which stands for them all. */
  player = 0;
  boxCount = 0;
  /** Of the boxes alone. */
  hash = 0;
  readonly #ringOffsets: Int32Array;

  constructor(level: Level) {
    this.level = level;
    this.offsets = Int32Array.from(neighbourOffsets(level));
    this.floorSquares = Int32Array.from(markedSquares(level.floor));
    this.boxes = new Uint8Array(level.size);
    this.free = level.floor.slice();
    this.rings = new Uint8Array(level.size);
    this.squares = new Int32Array(level.boxCount);
    this.reach = new SquareSet(level);
    this.#ringOffsets = ringOffsets(level);
    for (const square of this.floorSquares) {
      let ring = 0;
      for (let place = 0; place < 8; place++) {
        if (!level.floor[square + this.#ringOffsets[place]]) ring |= 1 << place;
      }
      this.rings[square] = ring;
    }
  }

  /** Takes the boxes' squares from `row`, starting at `start`. */
  load(row: ArrayLike<number>, start = 0): void {
    const { squares } = this;
    for (let box = 0; box < squares.length; box++)
      if (squares[box] !== row[start + box]) this.moveBox(box, 0);
    for (let box = 0; box < squares.length; box++) if (!squares[box]) this.moveBox(box, row[start + box]);
  }

  moveBox(box: number, to: number): void {
    const from = this.squares[box];
    if (from > 0) this.#toggle(from);
    if (to > 0) this.#toggle(to);
    this.squares[box] = to;
  }

  putPlayer(square: number): void {
    this.player = this.reach.flood(square, this.level.floor, this.boxes);
  }

  /** The square on the player's side of a stance. */
  playerOf(stance: number): number {
    return (stance >> 2) + this.offsets[stance & 3];
  }

  #toggle(square: number): void {
    const { rings } = this;
    const isPlaced = this.free[square];
    this.boxes[square] = isPlaced;
    this.free[square] = 1 - isPlaced;
    this.boxCount += 2 * isPlaced - 1;
    this.hash ^= zobristKey(square);
    for (let place = 0; place < 8; place++) {
      const neighbour = square - this.#ringOffsets[place];
      rings[neighbour] ^= 1 << place;
    }
  }
}

/** The regions of free floor that the player cannot walk to, numbered from 1. */
export class Corrals {
  count = 0;
  /** By square: the number of its corral, or 0. */
  readonly numbers: Int32Array;
  /** The squares of corral `n` are those from `ends[n - 1]` up to `ends[n]`. */
  readonly squares: Int32Array;
  readonly ends: Int32Array;
  readonly #board: Board;

  constructor(board: Board) {
    this.#board = board;
    this.numbers = new Int32Array(board.level.size);
    this.squares = new Int32Array(board.floorSquares.length);
    this.ends = new Int32Array(board.floorSquares.length + 1);
  }

  survey(): void {
    const { floorSquares, free, reach, offsets, boxCount } = this.#board;
    const { numbers, squares } = this;
    for (let index = this.ends[this.count] - 1; index >= 0; index--) numbers[squares[index]] = 0;
    const total = floorSquares.length - boxCount - reach.size;
    let count = 0;
    for (let scanned = 0, size = 0; size < total; scanned++) {
      const seed = floorSquares[scanned];
      if (reach.marks[seed] || !free[seed] || numbers[seed]) continue;
      numbers[seed] = ++count;
      squares[size] = seed;
      for (let index = size++; index < size; index++) {
        for (let side = 0; side < 4; side++) {
          const next = squares[index] + offsets[side];
          if (!free[next] || numbers[next]) continue;
          numbers[next] = count;
          squares[size++] = next;
        }
      }
      this.ends[count] = size;
    }
    this.count = count;
  }
}
