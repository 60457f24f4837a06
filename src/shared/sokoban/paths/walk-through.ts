import { SquareSet } from '../deadlocks/square-set';
import { lurdOf, type Step, stepsOf } from '../direction';
import { neighbourOffsets } from '../grid';
import type { PositionView } from '../position';
import { bestRoute } from './search-box';
import { boxDistances, Sides, UNREACHED } from './sides';
import { Speller } from './spell';
import { freeSquares, Walker, walkPath } from './walk';

/** A way into an area of the floor: a box is pushed aside and back, which leaves the player on another side of it. */
interface Passage {
  readonly previous: Passage | null;
  /** The box's square and that side. */
  readonly stance: number;
}

/**
 * A walk to `target` in forward play. Only if there is no plain one, it goes through as few boxes as it can: each
 * is pushed aside and back before the next is touched. It never solves the level on the way, which would end it.
 */
export function walkThrough(position: PositionView, target: number): Step[] | null {
  const plain = walkPath(position, target);
  if (plain || !position.level.floor[target] || position.boxes[target]) return plain;
  const search = new PassageSearch(position);
  const last = search.findWayTo(target);
  return last && search.spell(last, target);
}

class PassageSearch {
  readonly #position: PositionView;
  readonly #free: Uint8Array;
  readonly #sides: Sides;
  readonly #offsets: readonly number[];

  constructor(position: PositionView) {
    this.#position = position;
    this.#free = freeSquares(position);
    this.#sides = new Sides(position.level);
    this.#offsets = neighbourOffsets(position.level);
  }

  /** Breadth first over the areas that the boxes cut the floor into. */
  findWayTo(target: number): Passage | null {
    const { level, boxes, player } = this.#position;
    const reached = new SquareSet(level);
    const areas: { passage: Passage | null; from: number; to: number }[] = [];
    const enter = (square: number, passage: Passage | null): void => {
      const from = reached.size;
      reached.add(square);
      for (let index = from; index < reached.size; index++) {
        for (const offset of this.#offsets)
          if (this.#free[reached.at(index) + offset]) reached.add(reached.at(index) + offset);
      }
      areas.push({ passage, from, to: reached.size });
    };
    const isNew = (square: number): boolean => this.#free[square] === 1 && !reached.marks[square];
    enter(player, null);
    for (const { passage: previous, from, to } of areas) {
      // The nearest come first.
      const movable = new Set<number>();
      for (let index = from; index < to; index++) {
        for (const offset of this.#offsets) {
          const box = reached.at(index) + offset;
          if (boxes[box] && this.#free[box + offset]) movable.add(box);
        }
      }
      for (const box of movable) {
        if (!this.#offsets.some((offset) => isNew(box + offset))) continue;
        const pushes = boxDistances(this.#sides, [this.#lift(box, reached.at(from))], 'push');
        this.#free[box] = 0;
        for (const [side, offset] of this.#offsets.entries()) {
          if (!isNew(box + offset) || pushes[box * 4 + side] === UNREACHED) continue;
          const passage = { previous, stance: box * 4 + side };
          enter(box + offset, passage);
          if (reached.marks[target]) return passage;
        }
      }
    }
    return null;
  }

  spell(last: Passage, target: number): Step[] {
    const stances: number[] = [];
    for (let passage: Passage | null = last; passage; passage = passage.previous)
      stances.push(passage.stance);
    const speller = new Speller(this.#position);
    const walker = new Walker(this.#position.level, this.#free);
    for (const stance of stances.reverse()) {
      const { player } = speller.position;
      const start = this.#lift(stance >> 2, player);
      const route = bestRoute({ sides: this.#sides, walker, player, start, by: 'moves', mode: 'push' }, [
        stance,
      ]);
      this.#free[stance >> 2] = 0;
      speller.play(lurdOf(route ?? []));
    }
    speller.walkTo(target);
    return stepsOf(speller.lurd);
  }

  /** Frees a box's square, and surveys where the box can go. Returns the stance to begin with. */
  #lift(box: number, player: number): number {
    const { level, boxesOnGoals } = this.#position;
    const free = this.#free;
    free[box] = 1;
    const sides = this.#sides.survey(free, player);
    if (boxesOnGoals - level.goals[box] === level.boxCount - 1) {
      const lastGoal = level.goals.findIndex((goal, square) => goal === 1 && free[square] === 1);
      sides.linked.fill(0, lastGoal * 4, lastGoal * 4 + 4);
    }
    return box * 4 + sides.nearest[box];
  }
}
