import { FreezeCheck } from '../../sokoban/deadlocks/freeze';
import type { Effort } from '../effort';
import type { Board } from './board';
import type { Course } from './course';
import { MoveList, STAY } from './move-list';
import { Obstacles } from './obstacles';
import { BARRIER_COUNTS } from './ring';

export interface MoveLimits {
  /** No more boxes are looked at once a position has this many moves. */
  readonly moves: number;
  /** A box is followed for this many moves more than twice those that it took to meet a goal. */
  readonly roaming: number;
}

const WIDEST_LIMITS: MoveLimits = { moves: 60_000, roaming: 1500 };
const ACROSS = 0b00010001;
const ALONG = 0b01000100;

/** Lists macro moves: each takes one box any distance, while the others stand still. */
export class MoveGenerator {
  readonly moves: MoveList;
  /** Whether a limit has left a move out of the list. */
  hasLeftOut = false;
  readonly #board: Board;
  readonly #effort: Effort;
  readonly #obstacles: Obstacles;
  readonly #freeze: FreezeCheck;
  /** By square: the sides from which the box being followed has stood there. */
  readonly #seen: Uint8Array;

  constructor(board: Board, forward: Course, effort: Effort) {
    const { level, floorSquares } = board;
    const perBox = floorSquares.length * 4;
    this.moves = new MoveList(
      Math.min(perBox * level.boxCount, WIDEST_LIMITS.moves) + perBox + 2,
      level.boxCount,
    );
    this.#board = board;
    this.#effort = effort;
    this.#obstacles = new Obstacles(board);
    this.#freeze = new FreezeCheck(forward.terrain);
    this.#seen = new Uint8Array(level.size);
  }

  /** Lists the moves of the boxes whose squares are 1 in `wanted`. The board has `regions` regions. */
  generate(course: Course, regions: number, wanted: Uint8Array, limits = WIDEST_LIMITS): void {
    const { moves } = this;
    const { squares } = this.#board;
    const { goals } = course.terrain.level;
    this.#begin(regions);
    // In case there is no room for all: the boxes that are not home go first, from one that varies with the position.
    const lead = (this.#board.hash >>> 2) % squares.length;
    for (let isHome = 0; isHome < 2; isHome++) {
      for (let count = 0; count < squares.length; count++) {
        const box = (lead + count) % squares.length;
        const square = squares[box] ?? 0;
        if (square <= 0 || !wanted[square] || goals[square] !== isHome) continue;
        if (moves.count < limits.moves) this.#follow(course, box, limits.roaming);
        else this.hasLeftOut = true;
      }
    }
  }

  /** Lists every move of one box. Their `regions` mean nothing. */
  generateFor(course: Course, box: number): void {
    this.#begin(1);
    this.#follow(course, box, Number.POSITIVE_INFINITY);
  }

  #begin(regions: number): void {
    const { moves } = this;
    const { squares } = this.#board;
    let box = 0;
    while ((squares[box] ?? 1) <= 0) box++;
    this.#obstacles.forget();
    this.hasLeftOut = false;
    moves.count = 1;
    moves.boxes[STAY] = box;
    moves.stances[STAY] = (squares[box] ?? 0) * 4;
    moves.regions[STAY] = regions;
    moves.blocks[STAY] = this.#obstacles.countBlocks();
  }

  #follow(course: Course, box: number, roamingLimit: number): void {
    const board = this.#board;
    const { moves } = this;
    const from = board.squares[box] ?? 0;
    let sides = 0;
    let canMove = false;
    for (let side = 0; side < 4; side++) {
      if (!board.reach.marks[board.playerOf(from * 4 + side)]) continue;
      sides |= 1 << side;
      canMove ||= this.#destination(course, from, side) > 0;
    }
    if (!canMove) return;

    // Lifting a box parts no clump unless it touches them in two places.
    const holdsTogether = (BARRIER_COUNTS[board.rings[from] ?? 0] ?? 0) > 1;
    const obstacles = this.#obstacles;
    if (!holdsTogether) obstacles.countBlocks();
    board.moveBox(box, 0);
    if (holdsTogether) obstacles.forget();
    obstacles.inspect(from, 0);
    moves.regionsWithout[box] = (moves.regions[STAY] ?? 0) - obstacles.cuts;
    moves.blocksWithout[box] = (moves.blocks[STAY] ?? 0) - obstacles.blocks;

    const first = moves.count;
    const { goals } = course.terrain.level;
    let last = Number.POSITIVE_INFINITY;
    this.#seen[from] = sides;
    this.#extend(course, box, STAY, from, sides);
    for (let move = first; move < moves.count; move++) {
      const square = moves.targetOf(move);
      if (goals[square]) last = Math.min(last, 2 * move - first + roamingLimit);
      if (move > last) {
        this.hasLeftOut = true;
        break;
      }
      this.#extend(course, box, move, square, moves.linked[move] ?? 0);
    }
    this.#seen[from] = 0;
    for (let move = first; move < moves.count; move++) this.#seen[moves.targetOf(move)] = 0;
    board.moveBox(box, from);
    if (holdsTogether) obstacles.forget();
    this.#effort.spend((moves.count - first) * 12 + board.boxCount * 4);
  }

  /** Adds the moves that are one push, or pull, longer than `move`. */
  #extend(course: Course, box: number, move: number, square: number, sides: number): void {
    const { moves } = this;
    const obstacles = this.#obstacles;
    const seen = this.#seen;
    for (let side = 0; side < 4; side++) {
      if (!(sides & (1 << side))) continue;
      const to = this.#destination(course, square, side);
      if (to === 0 || (seen[to] ?? 0) & (1 << side) || (!course.pulls && this.#freezes(to))) continue;
      const linked = obstacles.inspect(to, side);
      const added = moves.count++;
      seen[to] = (seen[to] ?? 0) | linked;
      moves.boxes[added] = box;
      moves.stances[added] = to * 4 + side;
      moves.previous[added] = move;
      moves.lengths[added] = (moves.lengths[move] ?? 0) + 1;
      moves.linked[added] = linked;
      moves.regions[added] = (moves.regionsWithout[box] ?? 0) + obstacles.cuts;
      moves.blocks[added] = (moves.blocksWithout[box] ?? 0) + obstacles.blocks;
      moves.exits[added] = 0;
    }
  }

  /** Where the player, on that side, can move the box to, or 0. */
  #destination({ pulls, terrain }: Course, square: number, side: number): number {
    const { free, offsets } = this.#board;
    const offset = offsets[side] ?? 0;
    const to = pulls ? square + offset : square - offset;
    return free[pulls ? to + offset : to] && !terrain.deadSquares[to] ? to : 0;
  }

  #freezes(square: number): boolean {
    const { boxes, rings } = this.#board;
    const ring = rings[square] ?? 0;
    if (!(ring & ACROSS && ring & ALONG)) return false;
    boxes[square] = 1;
    const isLost = this.#freeze.isLostAfterPush(boxes, square);
    boxes[square] = 0;
    return isLost;
  }
}
