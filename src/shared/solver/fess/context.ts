import { markedSquares } from '../../sokoban/grid';
import type { Level } from '../../sokoban/level';
import { Board, Corrals, keyOf } from '../board/board';
import { backwardCourse, type Course, Distances, FAR, forwardCourse } from '../board/distances';
import { MoveGenerator } from '../board/macro-moves';
import { Effort, Memory, type Meter } from '../budget';
import { PullReferee, PushReferee, type Referee } from './pruning/pruners';
import { NONE, Positions } from './transposition-table';

/** Above this many squares times boxes, a table of distances for each box takes too long. */
const VAST = 1_500_000;
const MAX_MATCHED_BOXES = 250;
/** About what all the working arrays take together. */
const BYTES_PER_SQUARE = 700;

/** All that is known in one direction. The searches that go that way share it. */
export interface Front {
  readonly course: Course;
  readonly referee: Referee;
  readonly positions: Positions;
  /** Where its searches set out from. */
  readonly roots: readonly number[];
}

/** The tools and the knowledge that all the searches of one level share. */
export class Workshop {
  readonly level: Level;
  readonly effort: Effort;
  readonly board: Board;
  readonly corrals: Corrals;
  readonly distances: Distances;
  readonly generator: MoveGenerator;
  readonly forward: Front;
  readonly backward: Front;
  /** Whether it is too big for any but the plainest search. */
  readonly isVast: boolean;

  constructor(level: Level, meter: Meter) {
    meter.claim(level.size * BYTES_PER_SQUARE);
    this.level = level;
    this.isVast = level.size * level.boxCount > VAST || level.boxCount > MAX_MATCHED_BOXES;
    const effort = new Effort(meter);
    const board = new Board(level);
    this.effort = effort;
    this.board = board;
    this.corrals = new Corrals(board);
    this.distances = new Distances(level, effort);
    meter.checkTime();
    const pushing = forwardCourse(level);
    meter.checkTime();
    const pulling = backwardCourse(level, this.distances.sides);
    meter.checkTime();
    this.generator = new MoveGenerator(board, pushing, effort);

    const referee = new PushReferee(this.corrals, board, [pushing, pulling], this.#hashGoalSets(), effort);
    this.forward = this.openFront(pushing, referee, new Memory(meter));
    this.backward = this.openFront(pulling, new PullReferee(board, pulling, effort), new Memory(meter));
  }

  /** A front that knows only its roots. */
  openFront(course: Course, referee: Referee, memory: Memory): Front {
    const { board, level } = this;
    const positions = new Positions(board, memory);
    board.load(markedSquares(course.terrain.level.boxes));
    const roots = (course.pulls ? this.#findEnds() : [level.player]).map((player) => {
      board.putPlayer(player);
      this.effort.spend(level.boxCount);
      return positions.add(NONE, 0);
    });
    return { course, referee, positions, roots };
  }

  /** With the boxes on the goals: a square of each region from which one can be pulled. */
  #findEnds(): number[] {
    const { board, level } = this;
    const ends: number[] = [];
    const tried = new Uint8Array(level.size);
    for (const goal of board.squares) {
      for (const offset of board.offsets) {
        const player = goal + offset;
        if (tried[player] || !board.free[player] || !board.free[player + offset]) continue;
        board.putPlayer(player);
        for (let index = 0; index < board.reach.size; index++) tried[board.reach.at(index)] = 1;
        ends.push(player);
      }
    }
    return ends;
  }

  #hashGoalSets(): Int32Array {
    const hashes = new Int32Array(this.level.size);
    if (this.isVast) return hashes;
    for (const goal of markedSquares(this.level.goals)) {
      const pushes = this.distances.pushesTo(goal);
      for (const square of this.board.floorSquares) {
        if (pushes[square] !== FAR) hashes[square] ^= keyOf(goal);
      }
    }
    return hashes;
  }
}
