import type { Board } from '../../board/board';
import type { Course } from '../../board/course';
import type { Effort } from '../../effort';
import { PullArea } from './pull-area';
import { Referee } from './referee';

/** A position is lost backwards if the start cannot lead to it. */
export class PullReferee extends Referee {
  readonly #course: Course;
  readonly #pullArea: PullArea;

  constructor(board: Board, course: Course, effort: Effort) {
    super(board, course, effort);
    this.#course = course;
    this.#pullArea = new PullArea(course.terrain);
  }

  courseAhead(): Course | null {
    const { boxes, player, level, squares } = this.board;
    const { area } = this.#pullArea;
    this.#pullArea.spread(boxes, player, level.floor);
    this.effort.spend(area.size * 2);
    if (!area.marks[level.player]) return null;
    for (let box = 0; box < squares.length; box++) {
      const square = squares[box] ?? 0;
      if (square > 0 && !area.marks[square] && !level.boxes[square]) return null;
    }
    return this.#course;
  }

  isLost(): boolean {
    return false;
  }

  boxesToMove(): Uint8Array {
    return this.board.boxes;
  }
}
