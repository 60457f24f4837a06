import { isPush, stepsOf, vectorOf } from '../../sokoban/direction';
import type { PositionView } from '../../sokoban/position';
import type { Measure } from '../../sokoban/scores';

/** The best solution so far from one position. The other measure breaks ties. */
export class Best {
  readonly start: PositionView;
  readonly by: Measure;
  lurd: string | null = null;
  /** Whether nothing is better by the measure or, without a solution, whether there is none. */
  isProved = false;
  #score = { moves: Number.POSITIVE_INFINITY, pushes: Number.POSITIVE_INFINITY };
  onImproved: ((lurd: string) => void) | undefined;

  constructor(start: PositionView, by: Measure) {
    this.start = start;
    this.by = by;
  }

  /** Infinite while there is no solution. */
  get cost(): number {
    return this.#score[this.by];
  }

  /** Replays the letters, and keeps them if they are a better solution. Returns whether they are one at all. */
  offer(letters: string): boolean {
    const position = this.start.clone();
    const steps = stepsOf(letters);
    for (const [index, letter] of steps.entries()) {
      const step = position.tryMove(...vectorOf(letter));
      if (!step) return false;
      steps[index] = step;
    }
    if (!position.isSolved) return false;
    const score = { moves: steps.length, pushes: steps.filter(isPush).length };
    const other = this.by === 'moves' ? 'pushes' : 'moves';
    if ((score[this.by] - this.cost || score[other] - this.#score[other]) < 0) {
      this.#score = score;
      this.lurd = steps.join('');
      this.onImproved?.(this.lurd);
    }
    return true;
  }

  /** For moves that can only fail through a fault in a search. */
  insist(lurd: string): void {
    if (!this.offer(lurd)) throw new Error('A search found moves that do not solve the level');
  }
}
