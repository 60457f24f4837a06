import type { Level } from '../level';
import { type GroupSearch, MAX_GROUP_SIZE } from './group-search';
import { SquareSet } from './square-set';

const WORK_LIMIT = 30_000;
const WORK_PER_SEARCH = 10_000;

/** A corral is floor that the player cannot walk to. This searches the boxes round each for a way to clear it. */
export class CorralCheck {
  readonly #level: Level;
  readonly #search: GroupSearch;
  readonly #reach: SquareSet;
  readonly #area: SquareSet;
  readonly #done: Uint8Array;

  constructor(level: Level, search: GroupSearch) {
    this.#level = level;
    this.#search = search;
    this.#reach = new SquareSet(level);
    this.#area = new SquareSet(level);
    this.#done = new Uint8Array(level.size);
  }

  /** The boxes of a corral that can never be cleared. Squares outside `open` count as walls. */
  find(boxes: Uint8Array, player: number, open: Uint8Array = this.#level.floor): number[] | null {
    const area = this.#area;
    const limit = this.#search.work + WORK_LIMIT;
    this.#reach.flood(player, open, boxes);
    this.#done.set(this.#reach.marks);
    for (let square = 0; square < boxes.length && this.#search.work < limit; square++) {
      if (!open[square] || boxes[square] || this.#done[square]) continue;
      area.flood(square, open, boxes);
      const corralSize = area.size;
      for (let index = 0; index < corralSize; index++) this.#done[area.at(index)] = 1;

      let boxCount = 0;
      let index = 0;
      while (index < corralSize) boxCount += this.#widen(area.at(index++), boxes, open);
      if (boxCount > MAX_GROUP_SIZE) continue;
      if (this.#isLost(boxes, player, open)) return area.select(boxes);

      // The fence may be held in place by the boxes and corrals next to it.
      const fenceCount = boxCount;
      while (index < area.size && boxCount + 3 <= MAX_GROUP_SIZE) {
        boxCount += this.#widen(area.at(index++), boxes, open);
      }
      if (boxCount > fenceCount && this.#isLost(boxes, player, open)) return area.select(boxes);
    }
    return null;
  }

  /** Adds the neighbours of `square` that the player cannot walk to, and counts the boxes among them. */
  #widen(square: number, boxes: Uint8Array, open: Uint8Array): number {
    let added = 0;
    for (let side = 0; side < 4; side++) {
      const next = this.#area.neighbourOf(square, side);
      if (!open[next] || this.#reach.marks[next] || this.#area.marks[next]) continue;
      this.#area.add(next);
      added += boxes[next];
    }
    return added;
  }

  #isLost(boxes: Uint8Array, player: number, open: Uint8Array): boolean {
    const { goals } = this.#level;
    const group = this.#area.select(boxes);
    const areAllHome = group.every((square) => goals[square]);
    const emptyGoal = areAllHome ? this.#area.select(goals).find((square) => !boxes[square]) : undefined;
    if (areAllHome && emptyGoal === undefined) return false;
    return this.#search.provesLost(
      { boxes: group, player, open, area: this.#area.marks, emptyGoal },
      WORK_PER_SEARCH,
    );
  }
}
