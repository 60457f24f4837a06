import type { Terrain } from '../../../sokoban/deadlocks/dead-squares';
import { FreezeCheck } from '../../../sokoban/deadlocks/freeze';
import { SquareSet } from '../../../sokoban/deadlocks/square-set';
import type { Board } from '../../board/board';
import type { Corrals } from '../../board/corrals';

const FAILED = -1;
const MAX_TRIES = 24;

/**
 * Finds a PI-corral: one with work left in it, whose fence can only ever be pushed inwards, by pushes that the
 * player can all make now. A solution must make one of them some time, and loses nothing by making it first.
 */
export class PiCorral {
  readonly #board: Board;
  readonly #corrals: Corrals;
  readonly #terrain: Terrain;
  readonly #freeze: FreezeCheck;
  #fence: SquareSet;
  #best: SquareSet;
  /** By corral: 1 if it is inside the fence. */
  readonly #isInside: Uint8Array;
  #hasWork = false;

  constructor(board: Board, corrals: Corrals, terrain: Terrain) {
    this.#board = board;
    this.#corrals = corrals;
    this.#terrain = terrain;
    this.#freeze = new FreezeCheck(terrain);
    this.#fence = new SquareSet(board.level);
    this.#best = new SquareSet(board.level);
    this.#isInside = new Uint8Array(board.floorSquares.length + 1);
  }

  /** By square: 1 for the boxes of the fence that has the fewest pushes. The corrals must be surveyed. */
  find(): Uint8Array | null {
    let fewest = FAILED;
    for (let corral = Math.min(this.#corrals.count, MAX_TRIES); corral > 0; corral--) {
      const pushes = this.#close(corral);
      if (pushes === FAILED || (fewest !== FAILED && pushes >= fewest)) continue;
      fewest = pushes;
      [this.#best, this.#fence] = [this.#fence, this.#best];
    }
    return fewest === FAILED ? null : this.#best.marks;
  }

  /** Takes in whatever stands in the way of a fence box, until only inward pushes are left. Counts those. */
  #close(corral: number): number {
    const { reach, offsets, level } = this.#board;
    const { numbers } = this.#corrals;
    const fence = this.#fence;
    fence.clear();
    this.#isInside.fill(0, 0, this.#corrals.count + 1);
    this.#hasWork = false;
    this.#takeCorral(corral);
    let pushes = 0;
    for (let index = 0; index < fence.size; index++) {
      const square = fence.at(index);
      if (!level.goals[square]) this.#hasWork = true;
      for (let side = 0; side < 4; side++) {
        const behind = square + (offsets[side] ?? 0);
        const ahead = 2 * square - behind;
        if (!level.floor[behind] || !level.floor[ahead] || this.#terrain.deadSquares[ahead]) continue;
        if (fence.marks[behind] || fence.marks[ahead] || this.#isInside[numbers[behind] ?? 0]) continue;
        if (this.#freezes(square, ahead)) continue;
        if (!reach.marks[behind]) this.#take(behind);
        else if (reach.marks[ahead]) return FAILED;
        else {
          this.#take(ahead);
          if (numbers[ahead]) pushes++;
        }
      }
    }
    return this.#hasWork ? pushes : FAILED;
  }

  #take(square: number): void {
    if (this.#board.boxes[square]) this.#fence.add(square);
    else this.#takeCorral(this.#corrals.numbers[square] ?? 0);
  }

  #takeCorral(corral: number): void {
    if (this.#isInside[corral]) return;
    this.#isInside[corral] = 1;
    const { boxes, offsets, level } = this.#board;
    const { squares, ends } = this.#corrals;
    for (let index = ends[corral - 1] ?? 0; index < (ends[corral] ?? 0); index++) {
      const square = squares[index] ?? 0;
      if (level.goals[square]) this.#hasWork = true;
      for (let side = 0; side < 4; side++) {
        const next = square + (offsets[side] ?? 0);
        if (boxes[next]) this.#fence.add(next);
      }
    }
  }

  /** Only the fence counts, since any other box may have gone by then. */
  #freezes(from: number, to: number): boolean {
    const { marks } = this.#fence;
    marks[from] = 0;
    marks[to] = 1;
    const isLost = this.#freeze.isLostAfterPush(marks, to);
    marks[to] = 0;
    marks[from] = 1;
    return isLost;
  }
}
