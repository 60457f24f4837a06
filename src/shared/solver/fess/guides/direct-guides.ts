import { markedSquares } from '../../../sokoban/grid';
import { Assignment } from '../../board/assignment';
import { FREE_SIDES } from '../../board/board';
import { FAR, type SearchDirection } from '../../board/distances';
import { DROPPED, type MoveList, STAY } from '../../board/macro-moves';
import type { SolverContext } from '../context';
import { type Advice, fewer, type Guide } from './guide';

/** Which feature counts most. */
export type Priority = 'placed' | 'distance';

const REGIONS = 16;
const BLOCKS = 16;
const DISTANCES = 4096;
const PLACED = 256;

const BEST = 0;
const OPENS = 1;
const PLACES = 2;

/** Heads straight for the other end, by the boxes that are there and the pushes that the rest need. */
export class AimGuide implements Guide {
  readonly scoreLimit = REGIONS * BLOCKS * DISTANCES * PLACED;
  readonly #context: SolverContext;
  readonly #priority: Priority;
  readonly #isTarget: Uint8Array;
  readonly #assignment: Assignment;

  constructor(context: SolverContext, direction: SearchDirection, priority: Priority) {
    const { level, distances } = context;
    context.effort.meter.claim(level.size * level.boxCount * Uint16Array.BYTES_PER_ELEMENT);
    this.#context = context;
    this.#priority = priority;
    this.#isTarget = direction.terrain.level.goals;
    this.#assignment = new Assignment(
      markedSquares(this.#isTarget).map((target) => distances.movesTo(target, direction.pulls)),
      level.size,
    );
  }

  rate(moves: MoveList, advice: Advice): void {
    const { squares } = this.#context.board;
    const assignment = this.#assignment;
    const isTarget = this.#isTarget;
    const { regions, scores } = moves;
    let placedNow = 0;
    for (let box = 0; box < squares.length; box++) placedNow += isTarget[squares[box]];
    assignment.work = 0;
    const scoreNow = this.#score(moves, STAY, placedNow, assignment.update(squares));
    scores[STAY] = scoreNow;
    for (let move = 1, lifted = -1; move < moves.count; move++) {
      const box = moves.boxOf(move);
      if (box !== lifted) assignment.lift(box);
      lifted = box;
      const to = moves.targetOf(move);
      const distance = assignment.totalIfMovedTo(to);
      if (distance >= FAR) {
        scores[move] = DROPPED;
        continue;
      }
      const placed = placedNow - isTarget[squares[box]] + isTarget[to];
      const score = this.#score(moves, move, placed, distance);
      scores[move] = score;
      if (score > scoreNow) advice.offer(BEST, move, score);
      if (regions[move] < regions[STAY]) advice.offer(OPENS, move, score);
      if (placed > placedNow) advice.offer(PLACES, move, score);
    }
    this.#context.effort.spend(assignment.work + moves.count * 4);
  }

  cellOf(score: number): number {
    return Math.floor(score / (this.#priority === 'distance' ? BLOCKS * PLACED : BLOCKS * DISTANCES));
  }

  #score(moves: MoveList, move: number, placed: number, distance: number): number {
    if (distance >= FAR) return 0;
    const open = fewer(moves.regions[move], REGIONS);
    const clear = fewer(moves.blocks[move], BLOCKS);
    const near = fewer(distance, DISTANCES);
    if (this.#priority === 'distance') return ((near * REGIONS + open) * PLACED + placed) * BLOCKS + clear;
    return ((placed * REGIONS + open) * DISTANCES + near) * BLOCKS + clear;
  }
}

const PLAIN_REGIONS = 2 ** 12;
const PLAIN_DISTANCES = 2 ** 20;
const SIDES = 5;

/** For large boards, since it needs no tables: more boxes home, then an open floor, then nearer goals. */
export class PlainGuide implements Guide {
  readonly scoreLimit: number;
  readonly moveLimits = { moves: 1000, roaming: 100 };
  readonly #context: SolverContext;

  constructor(context: SolverContext) {
    this.#context = context;
    this.scoreLimit = (context.level.boxCount + 1) * PLAIN_REGIONS * PLAIN_DISTANCES * SIDES;
  }

  rate(moves: MoveList, advice: Advice): void {
    const { board, forward, level, effort } = this.#context;
    const { goalDistances } = forward.direction.terrain;
    const { goals } = level;
    let home = 0;
    let distance = 0;
    for (const square of board.squares) {
      home += goals[square];
      distance += goalDistances[square];
    }
    for (let move = STAY; move < moves.count; move++) {
      const from = board.squares[moves.boxOf(move)];
      const to = moves.targetOf(move);
      const cell =
        (home - goals[from] + goals[to]) * PLAIN_REGIONS + fewer(moves.regions[move], PLAIN_REGIONS);
      const near = fewer(distance - goalDistances[from] + goalDistances[to], PLAIN_DISTANCES);
      // The most enclosed goals are filled first.
      const enclosure = move === STAY ? SIDES - 1 : fewer(countBits(FREE_SIDES[board.rings[to]]), SIDES);
      moves.scores[move] = (cell * PLAIN_DISTANCES + near) * SIDES + enclosure;
      if (moves.scoreOf(move) > moves.scoreOf(STAY)) advice.offer(0, move, moves.scoreOf(move));
    }
    effort.spend(moves.count * 6);
  }

  cellOf(score: number): number {
    return Math.floor(score / (PLAIN_DISTANCES * SIDES));
  }
}

function countBits(sides: number): number {
  return (sides & 1) + ((sides >> 1) & 1) + ((sides >> 2) & 1) + (sides >> 3);
}
