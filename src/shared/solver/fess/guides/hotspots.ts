import { markedSquares } from '../../../sokoban/grid';
import { type BoxMode, Sides, stanceAfter } from '../../../sokoban/paths/sides';
import { modeOf, type SearchDirection } from '../../board/distances';
import type { SolverContext } from '../context';

/** The table takes the square of this in time and memory. */
const MAX_SQUARES = 700;

/** A hotspot is a box in the way of another: were it a wall, the other could reach fewer goals. */
export class Hotspots {
  /** By square: its number from 1 among those where a box can be on its way, or 0. */
  readonly #numbers: Int32Array;
  readonly #width: number;
  /** By `blocker * width + blocked`. */
  readonly #blocks: Uint8Array;
  /** By box: the number of its square, and how many boxes it blocks. */
  readonly #places: Int32Array;
  readonly #blockedCounts: Int32Array;
  /** With a box lifted: the places of the others, those that block none first. */
  readonly #others: Int32Array;
  #otherCount = 0;
  #coolCount = 0;

  constructor({ board, effort }: SolverContext, direction: SearchDirection) {
    const { level } = direction.terrain;
    const back = modeOf(!direction.pulls);
    const live = Array.from(board.floorSquares).filter(
      (square) => !direction.terrain.deadSquares[square] && !level.goals[square],
    );
    if (live.length > MAX_SQUARES) live.length = 0;
    this.#numbers = new Int32Array(level.size);
    this.#width = live.length + 1;
    this.#blocks = new Uint8Array(this.#width ** 2);
    this.#places = new Int32Array(level.boxCount);
    this.#blockedCounts = new Int32Array(level.boxCount);
    this.#others = new Int32Array(level.boxCount);
    const sides = new Sides(level);
    const goals = markedSquares(level.goals);
    const open = level.floor.slice();
    const always = new Int32Array(level.size);
    const blocked = new Int32Array(level.size);
    const scratch = new Int32Array(level.size * 4);
    markGoalsInReach(sides.survey(open, level.player), goals, back, scratch, always);
    for (const [index, blocker] of live.entries()) {
      this.#numbers[blocker] = index + 1;
      open[blocker] = 0;
      blocked.fill(0);
      // The blocker may cut the floor in two, and each part is surveyed from one of its goals.
      for (const goal of goals)
        if (!blocked[goal]) markGoalsInReach(sides.survey(open, goal), goals, back, scratch, blocked);
      open[blocker] = 1;
      for (const [other, square] of live.entries()) {
        if (square !== blocker && blocked[square] !== always[square])
          this.#blocks[(index + 1) * this.#width + other + 1] = 1;
      }
      effort.spend(level.size * 30);
    }
  }

  survey(squares: Int32Array): void {
    const places = this.#places;
    for (let box = 0; box < places.length; box++) places[box] = this.#numbers[squares[box]];
    for (let box = 0; box < places.length; box++) {
      const row = places[box] * this.#width;
      let count = 0;
      for (let other = 0; other < places.length && row > 0; other++)
        count += this.#blocks[row + places[other]];
      this.#blockedCounts[box] = count;
    }
  }

  lift(lifted: number): void {
    const places = this.#places;
    const others = this.#others;
    this.#otherCount = this.#coolCount = 0;
    for (let box = 0; box < places.length; box++) {
      const place = places[box];
      if (box === lifted || place === 0) continue;
      const isCool = this.#blockedCounts[box] === this.#blocks[place * this.#width + places[lifted]];
      others[this.#otherCount++] = isCool ? others[this.#coolCount] : place;
      if (isCool) others[this.#coolCount++] = place;
    }
  }

  countIfMovedTo(square: number): number {
    const place = this.#numbers[square];
    const others = this.#others;
    const blocks = this.#blocks;
    let count = this.#otherCount - this.#coolCount;
    if (place === 0) return count;
    for (let index = 0; index < this.#coolCount; index++)
      count += blocks[others[index] * this.#width + place];
    for (let index = 0, row = place * this.#width; index < this.#otherCount; index++) {
      if (blocks[row + others[index]]) return count + 1;
    }
    return count;
  }
}

/** Adds to `reached`, by square, a bit for each goal that a box can be pushed to. Beyond 32, goals share bits. */
function markGoalsInReach(
  sides: Sides,
  goals: readonly number[],
  back: BoxMode,
  byStance: Int32Array,
  reached: Int32Array,
): void {
  const { linked } = sides;
  const pending: number[] = [];
  const spread = (stance: number, bits: number): void => {
    const around = linked[stance];
    if (around === 0 || (bits & ~byStance[stance]) === 0) return;
    reached[stance >> 2] |= bits;
    for (let side = 0; side < 4; side++) {
      if (!(around & (1 << side))) continue;
      const each = (stance & ~3) + side;
      byStance[each] |= bits;
      pending.push(each);
    }
  };
  byStance.fill(0);
  for (const [index, goal] of goals.entries())
    for (let side = 0; side < 4; side++) spread(goal * 4 + side, 1 << index);
  for (const stance of pending) spread(stanceAfter(sides, stance, back), byStance[stance]);
}
