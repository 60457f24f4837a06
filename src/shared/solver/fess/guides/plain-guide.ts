import { type MoveList, STAY } from '../../board/move-list';
import { FREE_SIDES } from '../../board/ring';
import type { Workshop } from '../context';
import type { Advice } from './advice';
import { fewer, type Guide } from './features';

const REGIONS = 2 ** 12;
const DISTANCES = 2 ** 20;
const SIDES = 5;

/** For large boards, since it needs no tables: more boxes home, then an open floor, then nearer goals. */
export class PlainGuide implements Guide {
  readonly scoreLimit: number;
  readonly moveLimits = { moves: 1000, roaming: 100 };
  readonly #workshop: Workshop;

  constructor(workshop: Workshop) {
    this.#workshop = workshop;
    this.scoreLimit = (workshop.level.boxCount + 1) * REGIONS * DISTANCES * SIDES;
  }

  rate(moves: MoveList, advice: Advice): void {
    const { board, forward, level, effort } = this.#workshop;
    const { goalDistances } = forward.course.terrain;
    const { goals } = level;
    let home = 0;
    let distance = 0;
    for (const square of board.squares) {
      home += goals[square] ?? 0;
      distance += goalDistances[square] ?? 0;
    }
    for (let move = STAY; move < moves.count; move++) {
      const from = board.squares[moves.boxOf(move)] ?? 0;
      const to = moves.targetOf(move);
      const cell =
        (home - (goals[from] ?? 0) + (goals[to] ?? 0)) * REGIONS + fewer(moves.regions[move] ?? 0, REGIONS);
      const near = fewer(distance - (goalDistances[from] ?? 0) + (goalDistances[to] ?? 0), DISTANCES);
      // The most enclosed goals are filled first.
      const enclosure =
        move === STAY ? SIDES - 1 : fewer(countBits(FREE_SIDES[board.rings[to] ?? 0] ?? 0), SIDES);
      moves.scores[move] = (cell * DISTANCES + near) * SIDES + enclosure;
      if (moves.scoreOf(move) > moves.scoreOf(STAY)) advice.offer(0, move, moves.scoreOf(move));
    }
    effort.spend(moves.count * 6);
  }

  cellOf(score: number): number {
    return Math.floor(score / (DISTANCES * SIDES));
  }
}

function countBits(sides: number): number {
  return (sides & 1) + ((sides >> 1) & 1) + ((sides >> 2) & 1) + (sides >> 3);
}
