import type { Terrain } from './dead-squares';
import { SquareSet } from './square-set';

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
