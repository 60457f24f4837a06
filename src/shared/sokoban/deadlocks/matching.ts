import { NONE } from '../../base/search-collections';
import type { Level } from '../level';
import { Sides, stanceAfter } from '../paths/sides';

/** How many stances one check may visit before it gives up. */
const WORK_LIMIT = 50_000;

/**
 * Gives each box a goal of its own that it could reach alone. The boxes are a flow through the graph of
 * stances, so no table of boxes by goals is needed and memory stays in step with the board.
 */
export class MatchingCheck {
  readonly #level: Level;
  readonly #sides: Sides;
  /** By stance: how many boxes are routed through the push that is made from it. */
  readonly #flow: Int32Array;
  /** By goal: the stance in which its box arrives. */
  readonly #arrival: Int32Array;
  readonly #visited: Int32Array;
  #visitedCount = 0;
  readonly #cameFrom: Int32Array;
  /** By visited stance: the push that led to it, its complement if that push was taken back, or 0 for none. */
  readonly #cameBy: Int32Array;

  constructor(level: Level) {
    this.#level = level;
    this.#sides = new Sides(level);
    this.#flow = new Int32Array(level.size * 4);
    this.#arrival = new Int32Array(level.size);
    this.#visited = new Int32Array(level.size * 4);
    this.#cameFrom = new Int32Array(level.size * 4).fill(NONE);
    this.#cameBy = new Int32Array(level.size * 4);
  }

  /** Boxes that have too few goals between them. Squares outside `open` count as walls. */
  find(boxes: Uint8Array, player: number, open: Uint8Array = this.#level.floor): number[] | null {
    const { goals } = this.#level;
    this.#sides.survey(open, player);
    this.#flow.fill(0);
    for (let square = 0; square < boxes.length; square++) {
      this.#arrival[square] = boxes[square] && goals[square] && open[square] ? this.#stanceOf(square) : NONE;
    }
    for (let square = 0, work = 0; square < boxes.length && work < WORK_LIMIT; square++) {
      if (!boxes[square] || goals[square] || !open[square]) continue;
      if (!this.#route(this.#stanceOf(square))) return this.#visitedBoxes(boxes);
      work += this.#visitedCount;
    }
    return null;
  }

  #stanceOf(box: number): number {
    return this.#sides.leaderOf(box * 4 + this.#sides.nearest[box]);
  }

  /** Looks for a way to a free goal, on which the boxes that have one already may be sent elsewhere. */
  #route(start: number): boolean {
    const sides = this.#sides;
    for (let index = 0; index < this.#visitedCount; index++) this.#cameFrom[this.#visited[index]] = NONE;
    this.#visitedCount = 0;
    this.#visit(start, start, 0);
    for (let index = 0; index < this.#visitedCount; index++) {
      const leader = this.#visited[index];
      if (this.#level.goals[leader >> 2]) {
        const rival = this.#arrival[leader >> 2];
        if (rival === NONE) {
          this.#commit(start, leader);
          return true;
        }
        this.#visit(rival, leader, 0);
      }
      for (let stance = leader; stance <= (leader | 3); stance++) {
        if (sides.linked[stance] !== sides.linked[leader]) continue;
        const after = stanceAfter(sides, stance, 'push');
        if (sides.linked[after]) this.#visit(sides.leaderOf(after), leader, stance);
        const before = stanceAfter(sides, stance, 'pull');
        if (this.#flow[before]) this.#visit(sides.leaderOf(before), leader, ~before);
      }
    }
    return false;
  }

  #visit(stance: number, from: number, by: number): void {
    if (this.#cameFrom[stance] !== NONE) return;
    this.#cameFrom[stance] = from;
    this.#cameBy[stance] = by;
    this.#visited[this.#visitedCount++] = stance;
  }

  #commit(start: number, end: number): void {
    this.#arrival[end >> 2] = end;
    for (let stance = end; stance !== start; ) {
      const from = this.#cameFrom[stance];
      const by = this.#cameBy[stance];
      if (by === 0) this.#arrival[from >> 2] = from;
      else if (by > 0) this.#flow[by]++;
      else this.#flow[~by]--;
      stance = from;
    }
  }

  #visitedBoxes(boxes: Uint8Array): number[] {
    return Array.from(this.#visited.subarray(0, this.#visitedCount))
      .filter((stance) => boxes[stance >> 2] && stance === this.#stanceOf(stance >> 2))
      .map((stance) => stance >> 2);
  }
}
