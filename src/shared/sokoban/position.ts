import { directionOf, isPush, pushOf, type Step, vectorOf } from './direction';
import type { Level } from './level';

/** A position as those see it who may not change it. */
export type PositionView = Readonly<Omit<Position, 'tryMove' | 'takeBack'>>;

/** Where the player and the boxes are. It changes in place, since a board can hold thousands of boxes. */
export class Position {
  readonly level: Level;
  readonly boxes: Uint8Array;
  player: number;
  pushes = 0;
  boxesOnGoals = 0;

  constructor(level: Level, boxes = level.boxes) {
    this.level = level;
    this.boxes = boxes.slice();
    this.player = level.player;
    for (let square = 0; square < level.size; square++) {
      if (boxes[square] && level.goals[square]) this.boxesOnGoals++;
    }
  }

  /** A level that starts with every box home still needs a push. */
  get isSolved(): boolean {
    return this.boxesOnGoals === this.level.boxCount && this.pushes > 0;
  }

  /** The rule of the game. Returns the step that was made, or null if the way is blocked. */
  tryMove(dx: number, dy: number): Step | null {
    const direction = directionOf(dx, dy);
    const offset = dx + dy * this.level.stride;
    const target = this.player + offset;
    if (!this.level.floor[target]) return null;
    const isPushing = this.boxes[target] === 1;
    if (isPushing) {
      const beyond = target + offset;
      if (!this.level.floor[beyond] || this.boxes[beyond]) return null;
      this.moveBox(target, beyond);
      this.pushes++;
    }
    this.player = target;
    return isPushing ? pushOf(direction) : direction;
  }

  /** Reverses `step`, which must be the last one made. */
  takeBack(step: Step): void {
    const [dx, dy] = vectorOf(step);
    const offset = dx + dy * this.level.stride;
    if (isPush(step)) {
      this.moveBox(this.player + offset, this.player);
      this.pushes--;
    }
    this.player -= offset;
  }

  clone(): Position {
    const copy = new Position(this.level, this.boxes);
    copy.player = this.player;
    copy.pushes = this.pushes;
    return copy;
  }

  protected moveBox(from: number, to: number): void {
    this.boxes[from] = 0;
    this.boxes[to] = 1;
    this.boxesOnGoals += (this.level.goals[to] ?? 0) - (this.level.goals[from] ?? 0);
  }
}
