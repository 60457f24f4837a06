import { CorralSearch } from '../../../sokoban/deadlocks/corral';
import type { Terrain } from '../../../sokoban/deadlocks/dead-squares';
import { FreezeCheck } from '../../../sokoban/deadlocks/freeze';
import { MAX_GROUP_SIZE } from '../../../sokoban/deadlocks/group-search';
import { SquareSet } from '../../../sokoban/deadlocks/square-set';
import { type Board, type Corrals, zobristKey } from '../../board/board';
import { type PatternSearch, positionsOf } from './patterns';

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
        const behind = square + offsets[side];
        const ahead = 2 * square - behind;
        if (!level.floor[behind] || !level.floor[ahead] || this.#terrain.deadSquares[ahead]) continue;
        if (fence.marks[behind] || fence.marks[ahead] || this.#isInside[numbers[behind]]) continue;
        // Only the fence counts, since any other box may have gone by then.
        if (this.#freeze.wouldBeLost(fence.marks, square, ahead)) continue;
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
    else this.#takeCorral(this.#corrals.numbers[square]);
  }

  #takeCorral(corral: number): void {
    if (this.#isInside[corral]) return;
    this.#isInside[corral] = 1;
    const { boxes, offsets, level } = this.#board;
    const { squares, ends } = this.#corrals;
    for (let index = ends[corral - 1]; index < ends[corral]; index++) {
      const square = squares[index];
      if (level.goals[square]) this.#hasWork = true;
      for (let side = 0; side < 4; side++) {
        const next = square + offsets[side];
        if (boxes[next]) this.#fence.add(next);
      }
    }
  }
}

const CACHE_SIZE = 1 << 16;
/** Most proofs take few positions. Long tries are made only on levels where proofs pay for the failures. */
const SHORT_TRY = 20;
const LONG_TRY = 120;
const WORTH_OF_PROOF = 200;
const MAX_CREDIT = 2000;
const WIDENED_GROUP = 8;

/** Asks the pattern search about the boxes round each corral. */
export class CorralProofs {
  readonly #board: Board;
  readonly #corrals: Corrals;
  readonly #patternSearch: PatternSearch;
  readonly #corral: CorralSearch;
  /** The hashes of groups of which nothing could be proved. A collision only costs a proof. */
  readonly #inconclusive = new Int32Array(CACHE_SIZE);
  #credit = 0;

  constructor(board: Board, corrals: Corrals, patternSearch: PatternSearch) {
    this.#board = board;
    this.#corrals = corrals;
    this.#patternSearch = patternSearch;
    this.#corral = new CorralSearch(board.level, WIDENED_GROUP);
  }

  /** The corrals must be surveyed. */
  isLost(): boolean {
    const { squares, ends, count } = this.#corrals;
    const { area } = this.#corral;
    for (let corral = 1; corral <= count; corral++) {
      area.clear();
      for (let index = ends[corral - 1]; index < ends[corral]; index++) area.add(squares[index]);
      if (this.#corral.isLost(this.#board, this.#board.level.floor, this.#isAreaLost)) return true;
    }
    return false;
  }

  readonly #isAreaLost = (): boolean => {
    const board = this.#board;
    const search = this.#patternSearch;
    const { area, boxCount } = this.#corral;
    if (boxCount > MAX_GROUP_SIZE) return false;
    let hash = zobristKey(-area.at(0));
    for (let index = area.size - 1, left = boxCount; left > 0; index--) {
      if (!board.boxes[area.at(index)]) continue;
      hash ^= zobristKey(area.at(index));
      left--;
    }
    const slot = hash & (CACHE_SIZE - 1);
    if (this.#inconclusive[slot] === hash) return false;
    const group = this.#corral.group(board, board.level.floor);
    const allowance = positionsOf(this.#credit > 0 ? LONG_TRY : SHORT_TRY);
    let isLost = false;
    if (group?.emptyGoal !== undefined) isLost = search.provesLost(group, allowance);
    else if (group) {
      isLost = search.learns(group, allowance);
      const credit = this.#credit + (isLost ? WORTH_OF_PROOF : -search.tried);
      this.#credit = Math.max(-MAX_CREDIT, Math.min(credit, MAX_CREDIT));
    }
    if (!isLost) this.#inconclusive[slot] = hash;
    return isLost;
  };
}
