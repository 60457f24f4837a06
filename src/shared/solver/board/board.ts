import { SquareSet } from '../../sokoban/deadlocks/square-set';
import { markedSquares, neighbourOffsets } from '../../sokoban/grid';
import type { Level } from '../../sokoban/level';
import { ringOffsets } from './ring';

/** What a box on `square` adds to the hash of a position, by exclusive or. */
export function keyOf(square: number): number {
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
        if (!level.floor[square + (this.#ringOffsets[place] ?? 0)]) ring |= 1 << place;
      }
      this.rings[square] = ring;
    }
  }

  /** Takes the boxes' squares from `row`, starting at `start`. */
  load(row: ArrayLike<number>, start = 0): void {
    const { squares } = this;
    for (let box = 0; box < squares.length; box++)
      if (squares[box] !== row[start + box]) this.moveBox(box, 0);
    for (let box = 0; box < squares.length; box++)
      if (!squares[box]) this.moveBox(box, row[start + box] ?? 0);
  }

  moveBox(box: number, to: number): void {
    const from = this.squares[box] ?? 0;
    if (from > 0) this.#toggle(from);
    if (to > 0) this.#toggle(to);
    this.squares[box] = to;
  }

  putPlayer(square: number): void {
    this.player = this.reach.flood(square, this.level.floor, this.boxes);
  }

  /** The square on the player's side of a stance. */
  playerOf(stance: number): number {
    return (stance >> 2) + (this.offsets[stance & 3] ?? 0);
  }

  #toggle(square: number): void {
    const { rings } = this;
    const isPlaced = this.free[square] ?? 0;
    this.boxes[square] = isPlaced;
    this.free[square] = 1 - isPlaced;
    this.boxCount += 2 * isPlaced - 1;
    this.hash ^= keyOf(square);
    for (let place = 0; place < 8; place++) {
      const neighbour = square - (this.#ringOffsets[place] ?? 0);
      rings[neighbour] = (rings[neighbour] ?? 0) ^ (1 << place);
    }
  }
}
