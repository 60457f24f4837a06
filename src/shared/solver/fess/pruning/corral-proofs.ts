import { SquareSet } from '../../../sokoban/deadlocks/square-set';
import { type Board, keyOf } from '../../board/board';
import type { Corrals } from '../../board/corrals';
import { MAX_GROUP, type Prover } from './patterns';

const CACHE_SIZE = 1 << 16;
/** Most proofs take few positions. Long tries are made only on levels where proofs pay for the failures. */
const SHORT_TRY = 20;
const LONG_TRY = 120;
const WORTH_OF_PROOF = 200;
const MAX_CREDIT = 2000;
const WIDENED_GROUP = 8;

/** Asks the prover about the boxes round each corral that a push has touched. */
export class CorralProofs {
  readonly #board: Board;
  readonly #corrals: Corrals;
  readonly #prover: Prover;
  readonly #area: SquareSet;
  /** The hashes of groups of which nothing could be proved. A collision only costs a proof. */
  readonly #inconclusive = new Int32Array(CACHE_SIZE);
  #boxCount = 0;
  #hash = 0;
  #credit = 0;

  constructor(board: Board, corrals: Corrals, prover: Prover) {
    this.#board = board;
    this.#corrals = corrals;
    this.#prover = prover;
    this.#area = new SquareSet(board.level);
  }

  /** The corrals must be surveyed. */
  isLost(): boolean {
    const { squares, ends, count } = this.#corrals;
    const area = this.#area;
    for (let corral = 1; corral <= count; corral++) {
      const start = ends[corral - 1] ?? 0;
      const size = (ends[corral] ?? 0) - start;
      area.clear();
      for (let index = 0; index < size; index++) area.add(squares[start + index] ?? 0);
      this.#boxCount = 0;
      this.#hash = keyOf(-area.at(0));
      let index = 0;
      while (index < size) this.#widen(area.at(index++));
      if (this.#isAreaLost()) return true;

      // The fence may be held in place by the boxes and corrals next to it.
      const fenceCount = this.#boxCount;
      while (index < area.size && this.#boxCount < WIDENED_GROUP) this.#widen(area.at(index++));
      if (this.#boxCount > fenceCount && this.#isAreaLost()) return true;
    }
    return false;
  }

  #widen(square: number): void {
    const { boxes, reach, level } = this.#board;
    const area = this.#area;
    for (let side = 0; side < 4; side++) {
      const next = area.neighbourOf(square, side);
      if (!level.floor[next] || reach.marks[next] || area.marks[next]) continue;
      area.add(next);
      if (!boxes[next]) continue;
      this.#boxCount++;
      this.#hash ^= keyOf(next);
    }
  }

  #isAreaLost(): boolean {
    const slot = this.#hash & (CACHE_SIZE - 1);
    if (this.#boxCount > MAX_GROUP || this.#inconclusive[slot] === this.#hash) return false;
    const { boxes, player, level } = this.#board;
    const area = this.#area;
    const group = { squares: area.select(boxes), player, area: area.marks };
    const limit = this.#credit > 0 ? LONG_TRY : SHORT_TRY;
    if (group.squares.every((square) => level.goals[square])) {
      const emptyGoal = area.select(level.goals).find((square) => !boxes[square]);
      if (emptyGoal !== undefined && this.#prover.provesLost({ ...group, emptyGoal }, limit)) return true;
    } else {
      const isLost = this.#prover.learns(group, limit);
      const credit = this.#credit + (isLost ? WORTH_OF_PROOF : -this.#prover.tried);
      this.#credit = Math.max(-MAX_CREDIT, Math.min(credit, MAX_CREDIT));
      if (isLost) return true;
    }
    this.#inconclusive[slot] = this.#hash;
    return false;
  }
}
