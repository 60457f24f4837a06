import { hasSpareGoals, type Level } from '../level';
import { type Group, type GroupSearch, workOf } from './group-search';
import { SquareSet } from './square-set';

/** As much of a position as a corral search needs. */
interface Enclosure {
  readonly boxes: Uint8Array;
  readonly player: number;
  /** Where the player can walk. */
  readonly reach: SquareSet;
}

/**
 * A corral is floor that the player cannot walk to. This picks the boxes round one that are worth a group search:
 * its fence and then, since that may be held in place, the boxes and corrals next to it too.
 */
export class CorralSearch {
  /** The caller puts a corral here, and `isLost` widens it. */
  readonly area: SquareSet;
  /** Of the boxes in `area`. */
  boxCount = 0;
  readonly #goals: Uint8Array;
  readonly #mustFillGoals: boolean;
  readonly #widenBelow: number;

  /** No more is taken in once there are `widenBelow` boxes. */
  constructor(level: Level, widenBelow: number) {
    this.area = new SquareSet(level);
    this.#goals = level.goals;
    this.#mustFillGoals = !hasSpareGoals(level);
    this.#widenBelow = widenBelow;
  }

  /** `isAreaLost` is asked about each choice of boxes. Squares outside `open` count as walls. */
  isLost(position: Enclosure, open: Uint8Array, isAreaLost: () => boolean): boolean {
    const { area } = this;
    const corralSize = area.size;
    this.boxCount = 0;
    let index = 0;
    while (index < corralSize) this.#widen(area.at(index++), position, open);
    if (isAreaLost()) return true;
    const fenceCount = this.boxCount;
    while (index < area.size && this.boxCount < this.#widenBelow)
      this.#widen(area.at(index++), position, open);
    return this.boxCount > fenceCount && isAreaLost();
  }

  /** The boxes in `area`, or null if nothing is left to do there. */
  group({ boxes, player }: Enclosure, open: Uint8Array): Group | null {
    const goals = this.#goals;
    const squares = this.area.select(boxes);
    const areAllHome = squares.every((square) => goals[square]);
    const emptyGoal =
      areAllHome && this.#mustFillGoals
        ? this.area.select(goals).find((square) => !boxes[square])
        : undefined;
    if (areAllHome && emptyGoal === undefined) return null;
    return { boxes: squares, player, open, area: this.area.marks, emptyGoal };
  }

  /** Adds the neighbours of `square` that the player cannot walk to. */
  #widen(square: number, { boxes, reach }: Enclosure, open: Uint8Array): void {
    const { area } = this;
    for (let side = 0; side < 4; side++) {
      const next = area.neighbourOf(square, side);
      if (!open[next] || reach.marks[next] || area.marks[next]) continue;
      area.add(next);
      this.boxCount += boxes[next];
    }
  }
}

const WORK_LIMIT = 30_000;
const WORK_PER_SEARCH = 10_000;
const MAX_BOXES = 12;

/** Searches the corrals of a position from the top left, for as long as its work allows. */
export class CorralCheck {
  readonly #search: GroupSearch;
  readonly #corral: CorralSearch;
  readonly #reach: SquareSet;
  readonly #done: Uint8Array;

  constructor(level: Level, search: GroupSearch) {
    this.#search = search;
    // One square can add three boxes.
    this.#corral = new CorralSearch(level, MAX_BOXES - 2);
    this.#reach = new SquareSet(level);
    this.#done = new Uint8Array(level.size);
  }

  /** The boxes of a corral that can never be cleared. Squares outside `open` count as walls. */
  find(boxes: Uint8Array, player: number, open: Uint8Array): number[] | null {
    const corral = this.#corral;
    const { area } = corral;
    const position = { boxes, player, reach: this.#reach };
    const isAreaLost = (): boolean => {
      const group = corral.boxCount > MAX_BOXES ? null : corral.group(position, open);
      return group !== null && this.#search.provesLost(group, workOf(WORK_PER_SEARCH));
    };
    const limit = this.#search.work + WORK_LIMIT;
    this.#reach.flood(player, open, boxes);
    this.#done.set(this.#reach.marks);
    for (let square = 0; square < boxes.length && this.#search.work < limit; square++) {
      if (!open[square] || boxes[square] || this.#done[square]) continue;
      area.flood(square, open, boxes);
      for (let index = 0; index < area.size; index++) this.#done[area.at(index)] = 1;
      if (corral.isLost(position, open, isAreaLost)) return area.select(boxes);
    }
    return null;
  }
}
