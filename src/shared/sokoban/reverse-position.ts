import { directionOf, isPush, pushOf, type Step, vectorOf } from './direction';
import type { Level } from './level';
import { Position } from './position';

/**
 * The game played backwards: every box starts on a goal, and is pulled. A capital is the direction in
 * which the player went, drawing a box along, and `pushes` counts the pulls.
 */
export class ReversePosition extends Position {
  constructor(level: Level) {
    super(level, level.goals);
  }

  /** Backward play has no end of its own: it ends by meeting a forward line. */
  override get isSolved(): boolean {
    return false;
  }

  /** A solution may end anywhere, so until the first pull the player steps over boxes. */
  get #stepsOverBoxes(): boolean {
    return this.pushes === 0;
  }

  override tryMove(dx: number, dy: number, pulls = false): Step | null {
    const direction = directionOf(dx, dy);
    const offset = dx + dy * this.level.stride;
    const target = this.player + offset;
    if (!this.level.floor[target] || (this.boxes[target] && (pulls || !this.#stepsOverBoxes))) return null;
    if (pulls) {
      if (!this.boxes[this.player - offset] || this.boxes[this.player]) return null;
      this.moveBox(this.player - offset, this.player);
      this.pushes++;
    }
    this.player = target;
    return pulls ? pushOf(direction) : direction;
  }

  override takeBack(step: Step): void {
    const [dx, dy] = vectorOf(step);
    const offset = dx + dy * this.level.stride;
    this.player -= offset;
    if (!isPush(step)) return;
    this.moveBox(this.player, this.player - offset);
    this.pushes--;
  }
}
