import { directionOf, isPush, pushOf, type Step, vectorOf } from './direction';
import { squareAt } from './grid';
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
    this.boxesOnGoals += this.level.goals[to] - this.level.goals[from];
  }
}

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

/** The rows of a position, ornaments included, without trailing spaces. */
export function boardOf({ level, boxes, player }: PositionView): string[] {
  const ornaments = new Map(level.ornaments.map((ornament) => [ornament.square, ornament]));
  const symbolAt = (square: number): string => {
    if (level.walls[square]) return '#';
    const ornament = ornaments.get(square);
    const isGoal = level.goals[square] || ornament?.goal;
    if (square === player) return isGoal ? '+' : '@';
    if (boxes[square] || ornament?.box) return isGoal ? '*' : '$';
    return isGoal ? '.' : ' ';
  };
  return Array.from({ length: level.height }, (_, y) =>
    Array.from({ length: level.width }, (_, x) => symbolAt(squareAt(level, x, y)))
      .join('')
      .trimEnd(),
  );
}
