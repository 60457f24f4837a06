import { floodFill, markedSquares } from '../grid';
import type { Terrain } from './dead-squares';
import { SquareSet } from './square-set';

/**
 * Finds boxes that block each other for good, wherever the player is. Any box with room to move along one axis
 * is lifted off the board, which may make room for its neighbours; those that are left are frozen.
 */
export class FreezeCheck {
  readonly #terrain: Terrain;
  readonly #candidates: SquareSet;
  readonly #lifted: SquareSet;

  constructor(terrain: Terrain) {
    this.#terrain = terrain;
    this.#candidates = new SquareSet(terrain.level);
    this.#lifted = new SquareSet(terrain.level);
  }

  /** A group of frozen boxes of which at least one is not on a goal. */
  find(boxes: Uint8Array): number[] | null {
    this.#candidates.clear();
    this.#lifted.clear();
    for (let square = 0; square < boxes.length; square++) if (boxes[square]) this.#candidates.add(square);
    const stray = this.#frozenOffGoal(boxes);
    if (stray < 0) return null;
    const frozen = boxes.map((box, square) => (this.#lifted.marks[square] ? 0 : box));
    return markedSquares(floodFill(this.#terrain.level, frozen, stray));
  }

  /** Whether the push that brought a box to `square` froze a box off its goal. It looks only nearby. */
  isLostAfterPush(boxes: Uint8Array, square: number): boolean {
    this.#lifted.clear();
    if (this.#hasRoom(boxes, square)) return false;
    this.#candidates.flood(square, boxes, this.#lifted.marks);
    return this.#frozenOffGoal(boxes) >= 0;
  }

  /** The same for a push that has not been made. `boxes` is left as it was. */
  wouldBeLost(boxes: Uint8Array, from: number, to: number): boolean {
    boxes[from] = 0;
    boxes[to] = 1;
    const isLost = this.isLostAfterPush(boxes, to);
    boxes[to] = 0;
    boxes[from] = 1;
    return isLost;
  }

  #frozenOffGoal(boxes: Uint8Array): number {
    const candidates = this.#candidates;
    const lifted = this.#lifted;
    for (let index = 0; index < candidates.size; index++) this.#tryLifting(boxes, candidates.at(index));
    for (let index = 0; index < lifted.size; index++) {
      for (let side = 0; side < 4; side++)
        this.#tryLifting(boxes, lifted.neighbourOf(lifted.at(index), side));
    }
    for (let index = 0; index < candidates.size; index++) {
      const square = candidates.at(index);
      if (!lifted.marks[square] && !this.#terrain.level.goals[square]) return square;
    }
    return -1;
  }

  #tryLifting(boxes: Uint8Array, square: number): void {
    if (boxes[square] && !this.#lifted.marks[square] && this.#hasRoom(boxes, square))
      this.#lifted.add(square);
  }

  #hasRoom(boxes: Uint8Array, square: number): boolean {
    const { stride } = this.#terrain.level;
    return (
      this.#isAxisFree(boxes, square - 1, square + 1) ||
      this.#isAxisFree(boxes, square - stride, square + stride)
    );
  }

  #isAxisFree(boxes: Uint8Array, before: number, after: number): boolean {
    const { deadSquares } = this.#terrain;
    return (
      this.#isFree(boxes, before) &&
      this.#isFree(boxes, after) &&
      !(deadSquares[before] && deadSquares[after])
    );
  }

  #isFree(boxes: Uint8Array, square: number): boolean {
    return this.#terrain.level.floor[square] === 1 && (!boxes[square] || this.#lifted.marks[square] === 1);
  }
}

/**
 * The squares that can still take part in play. The player spreads out, and every box that could be pushed
 * onto a live square vanishes. Boxes that are left will never move, so later checks may treat them as walls.
 */
export class PlayArea {
  /** By square: 1 if it was in play at the last call of `findSealedBoxes`. */
  readonly open: Uint8Array;
  readonly #terrain: Terrain;
  readonly #area: SquareSet;
  readonly #sealed: SquareSet;

  constructor(terrain: Terrain) {
    this.#terrain = terrain;
    this.#area = new SquareSet(terrain.level);
    this.#sealed = new SquareSet(terrain.level);
    this.open = this.#area.marks;
  }

  /** The boxes of a part of the board that is out of play although it has a box off its goal. */
  findSealedBoxes(boxes: Uint8Array, player: number): number[] | null {
    const { floor, goals } = this.#terrain.level;
    this.#spread(boxes, player);
    for (let square = 0; square < boxes.length; square++) {
      if (!boxes[square] || goals[square] || this.open[square]) continue;
      this.#sealed.flood(square, floor, this.open);
      return this.#sealed.select(boxes);
    }
    return null;
  }

  #spread(boxes: Uint8Array, player: number): void {
    const { level, deadSquares } = this.#terrain;
    const { open } = this;
    const area = this.#area;
    area.clear();
    area.add(player);
    for (let index = 0; index < area.size; index++) {
      const square = area.at(index);
      for (let side = 0; side < 4; side++) {
        const next = area.neighbourOf(square, side);
        if (open[next] || !level.floor[next]) continue;
        const beyond = area.neighbourOf(next, side);
        const canPushAway = level.floor[beyond] && !deadSquares[beyond] && (!boxes[beyond] || open[beyond]);
        const canPushHere = open[beyond] && !deadSquares[square];
        if (!boxes[next] || canPushAway || canPushHere) area.add(next);
      }
    }
  }
}
