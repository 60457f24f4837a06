import { markedSquares } from '../../sokoban/grid';
import type { Level } from '../../sokoban/level';
import { Board, keyOf } from '../board/board';
import { Corrals } from '../board/corrals';
import { backwardCourse, type Course, FAR, forwardCourse } from '../board/course';
import { Distances } from '../board/distances';
import { MoveGenerator } from '../board/move-generator';
import type { Meter } from '../budget';
import { PullReferee } from '../pruning/pull-referee';
import { PushReferee } from '../pruning/push-referee';
import type { Referee } from '../pruning/referee';
import { Effort } from './effort';
import { Memory } from './memory';
import { NONE, Positions } from './positions';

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

    const starts = new Positions(board, new Memory(meter));
    board.load(markedSquares(level.boxes));
    board.putPlayer(level.player);
    const referee = new PushReferee(this.corrals, board, [pushing, pulling], this.#hashGoalSets(), effort);
    this.forward = { course: pushing, referee, positions: starts, roots: [starts.add(NONE, 0)] };
    this.backward = this.frontFromGoals(pulling, new PullReferee(board, pulling, effort), new Memory(meter));
  }

  /** A front whose roots are the solved positions, one for each region from which a box can be pulled. */
  frontFromGoals(course: Course, referee: Referee, memory: Memory): Front {
    const { board, level } = this;
    const positions = new Positions(board, memory);
    const goals = markedSquares(level.goals);
    const roots: number[] = [];
    const tried = new Uint8Array(level.size);
    board.load(goals);
    for (const goal of goals) {
      for (const offset of board.offsets) {
        const player = goal + offset;
        if (tried[player] || !board.free[player] || !board.free[player + offset]) continue;
        board.putPlayer(player);
        for (let index = 0; index < board.reach.size; index++) tried[board.reach.at(index)] = 1;
        roots.push(positions.add(NONE, 0));
        this.effort.spend(level.boxCount);
      }
    }
    return { course, referee, positions, roots };
  }

  #hashGoalSets(): Int32Array {
    const hashes = new Int32Array(this.level.size);
    if (this.isVast) return hashes;
    for (const goal of markedSquares(this.level.goals)) {
      const pushes = this.distances.pushesTo(goal);
      for (const square of this.board.floorSquares) {
        if (pushes[square] !== FAR) hashes[square] = (hashes[square] ?? 0) ^ keyOf(goal);
      }
    }
    return hashes;
  }
}
