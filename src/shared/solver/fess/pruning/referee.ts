import type { Board } from '../../board/board';
import type { Course } from '../../board/course';
import type { Effort } from '../../effort';
import { Memory } from '../../memory';
import { Prover } from './patterns';
import { Patterns } from './trie';

/** Judges the position on the board. Every verdict of "lost" is a proof. */
export abstract class Referee {
  protected readonly board: Board;
  protected readonly effort: Effort;
  protected readonly prover: Prover;
  readonly #patterns: Patterns;
  readonly #awayFromGoals: Uint8Array;

  constructor(board: Board, course: Course, effort: Effort) {
    this.board = board;
    this.effort = effort;
    this.#patterns = new Patterns(board.level.size, new Memory(effort.meter));
    this.prover = new Prover(course, this.#patterns, effort);
    this.#awayFromGoals = course.terrain.level.goals.map((goal) => 1 - goal);
  }

  /** Quick, and worth asking again as more is learned. */
  isKnownLost(player: number): boolean {
    const { squares, boxes } = this.board;
    return this.#patterns.matches(squares, 0, squares.length, boxes, player);
  }

  /** The course as it is from here on, where boxes that can never move count as walls, or null if it is lost. */
  abstract courseAhead(): Course | null;

  /** The costlier tests. `courseAhead` must have been called, and the corrals surveyed. */
  abstract isLost(): boolean;

  /** By square: 1 for the boxes of which one must move next. The corrals must be surveyed. */
  abstract boxesToMove(): Uint8Array;

  /** Slow: for a position below which a search has spent long. */
  isLostOnReflection(limit: number): boolean {
    const { squares, player } = this.board;
    const group = {
      squares: Array.from(squares).filter((square) => square > 0),
      player,
      area: this.#awayFromGoals,
    };
    return this.isKnownLost(player) || this.prover.learns(group, limit);
  }
}
