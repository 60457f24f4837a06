import { MatchingCheck } from '../../../sokoban/deadlocks/matching';
import { markedSquares } from '../../../sokoban/grid';
import { type Course, FAR } from '../../board/course';
import type { Workshop } from '../context';

/**
 * Going backwards, a box that is pulled to a start square may leave the board by it, which uses that square up.
 * The sinks are the squares that may be so used now: the largest group of those left between which a box can go
 * back and forth. Going forwards, the goals play the part of the start squares.
 */
export class Sinks {
  /** By square: 1 for a sink, as of the last `survey`. */
  readonly marks: Uint8Array;
  readonly squares: number[] = [];
  readonly #workshop: Workshop;
  readonly #course: Course;
  readonly #starts: number[];
  /** By start: the first start of its group. */
  readonly #groups: number[];
  readonly #groupSizes: Int32Array;
  readonly #unused: Uint8Array;
  readonly #matching: MatchingCheck;

  constructor(workshop: Workshop, course: Course, isAnyStart: boolean) {
    const { level, distances, board } = workshop;
    const starts = markedSquares(course.terrain.level.goals);
    const isRoundTrip = (a: number, b: number): boolean =>
      distances.pushesFrom(a)[b] !== FAR && distances.pushesFrom(b)[a] !== FAR;
    this.#workshop = workshop;
    this.#course = course;
    this.#starts = starts;
    this.#groups = starts.map((start) =>
      isAnyStart ? 0 : starts.findIndex((other) => isRoundTrip(start, other)),
    );
    this.#groupSizes = new Int32Array(starts.length);
    this.marks = new Uint8Array(level.size);
    this.#unused = new Uint8Array(level.size);
    this.#matching = new MatchingCheck({ ...level, goals: course.pulls ? board.boxes : this.#unused });
  }

  survey(): void {
    const { board } = this.#workshop;
    const sizes = this.#groupSizes.fill(0);
    this.#unused.set(this.#course.terrain.level.goals);
    for (const square of board.squares) if (square < 0) this.#unused[-square] = 0;
    const isOpen = (start: number): boolean => this.#unused[start] === 1 && !board.boxes[start];
    let largest = 1;
    for (const [index, start] of this.#starts.entries()) {
      const group = this.#groups[index] ?? 0;
      if (isOpen(start)) sizes[group] = (sizes[group] ?? 0) + 1;
      largest = Math.max(largest, sizes[group] ?? 0);
    }
    this.squares.length = 0;
    for (const [index, start] of this.#starts.entries()) {
      this.marks[start] = Number(isOpen(start) && sizes[this.#groups[index] ?? 0] === largest);
      if (this.marks[start]) this.squares.push(start);
    }
  }

  /** Whether the other boxes could still come from the other starts. */
  canTake(from: number, sink: number): boolean {
    const { board, level, effort } = this.#workshop;
    board.boxes[from] = this.#unused[sink] = 0;
    const unmatched = this.#course.pulls
      ? this.#matching.find(this.#unused, level.player)
      : this.#matching.find(board.boxes, board.player);
    board.boxes[from] = this.#unused[sink] = 1;
    effort.spend(level.size * 20);
    return unmatched === null;
  }
}
