import { NONE } from '../../base/search-collections';
import { markedSquares } from '../../sokoban/grid';
import type { Level } from '../../sokoban/level';
import { Board, Corrals, zobristKey } from '../board/board';
import {
  backwardDirection,
  Distances,
  FAR,
  forwardDirection,
  type SearchDirection,
} from '../board/distances';
import { MoveGenerator } from '../board/macro-moves';
import { Effort, Memory, type Meter } from '../budget';
import { type Pruner, PullPruner, PushPruner } from './pruning/pruners';
import { TranspositionTable } from './transposition-table';

/** Above this many squares times boxes, a table of distances for each box takes too long. */
const VAST = 1_500_000;
const MAX_MATCHED_BOXES = 250;
/** About what all the working arrays take together. */
const BYTES_PER_SQUARE = 700;

/** Whether it is too big for any but the plainest search. */
export function isVast({ size, boxCount }: Level): boolean {
  return size * boxCount > VAST || boxCount > MAX_MATCHED_BOXES;
}

/** All that is known in one direction. The searches that go that way share it. */
export interface Front {
  readonly direction: SearchDirection;
  readonly pruner: Pruner;
  readonly positions: TranspositionTable;
  /** Where its searches set out from. */
  readonly roots: readonly number[];
}

/** The tools and the knowledge that all the searches of one level share. */
export class SolverContext {
  readonly level: Level;
  readonly effort: Effort;
  readonly board: Board;
  readonly corrals: Corrals;
  readonly distances: Distances;
  readonly generator: MoveGenerator;
  readonly forward: Front;
  readonly backward: Front;
  readonly isVast: boolean;

  constructor(level: Level, meter: Meter) {
    meter.claim(level.size * BYTES_PER_SQUARE);
    this.level = level;
    this.isVast = isVast(level);
    const effort = new Effort(meter);
    const board = new Board(level);
    this.effort = effort;
    this.board = board;
    this.corrals = new Corrals(board);
    this.distances = new Distances(level, effort);
    meter.checkTime();
    const pushing = forwardDirection(level);
    meter.checkTime();
    const pulling = backwardDirection(level, this.distances.sides);
    meter.checkTime();
    this.generator = new MoveGenerator(board, pushing, effort);

    const pruner = new PushPruner(this.corrals, board, [pushing, pulling], this.#hashGoalSets(), effort);
    this.forward = this.openFront(pushing, pruner, new Memory(meter));
    this.backward = this.openFront(pulling, new PullPruner(board, pulling, effort), new Memory(meter));
  }

  /** A front that knows only its roots. */
  openFront(direction: SearchDirection, pruner: Pruner, memory: Memory): Front {
    const { board, level } = this;
    const positions = new TranspositionTable(board, memory);
    board.load(markedSquares(direction.terrain.level.boxes));
    const roots = (direction.pulls ? this.#findEnds() : [level.player]).map((player) => {
      board.putPlayer(player);
      this.effort.spend(level.boxCount);
      return positions.add(NONE, 0);
    });
    return { direction, pruner, positions, roots };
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
        if (pushes[square] !== FAR) hashes[square] ^= zobristKey(goal);
      }
    }
    return hashes;
  }
}
