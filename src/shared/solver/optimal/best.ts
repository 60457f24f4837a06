import { lurdOf, stepsOf, vectorOf } from '../../sokoban/direction';
import type { PositionView } from '../../sokoban/position';
import { compareBy, type Measure, type Score, scoreOf } from '../../sokoban/scores';

/** The best solution so far from one position. The other measure breaks ties, and then the secondary scores. */
export class Best {
  readonly start: PositionView;
  readonly by: Measure;
  /** Where the player has to end, if that matters. */
  readonly lastSquare: number | undefined;
  lurd: string | null = null;
  /** Whether nothing is better by the measure or, without a solution, whether there is none. */
  isProved = false;
  #score: Score | null = null;
  onImproved: ((lurd: string) => void) | undefined;

  constructor(start: PositionView, by: Measure, lastSquare?: number) {
    this.start = start;
    this.by = by;
    this.lastSquare = lastSquare;
  }

  /** Infinite while there is no solution. */
  get cost(): number {
    return this.#score?.[this.by] ?? Number.POSITIVE_INFINITY;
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
    if (!position.isSolved || position.player !== (this.lastSquare ?? position.player)) return false;
    const lurd = lurdOf(steps);
    const score = scoreOf({ ...position.level, player: this.start.player }, lurd);
    if (!this.#score || compareBy(this.by)(score, this.#score) < 0) {
      this.#score = score;
      this.lurd = lurd;
      this.onImproved?.(lurd);
    }
    return true;
  }

  /** For moves that can only fail through a fault in a search. */
  insist(lurd: string): void {
    if (!this.offer(lurd)) throw new Error('A search found moves that do not solve the level');
  }
}
