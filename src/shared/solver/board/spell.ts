import { DIRECTIONS, type Direction, vectorOf } from '../../sokoban/direction';
import { neighbourOffsets } from '../../sokoban/grid';
import { freeSquares, Walker } from '../../sokoban/paths/walk';
import type { Position, PositionView } from '../../sokoban/position';

/** Turns pushes into LURD, joined by shortest walks. Each letter is played by the rules of the game. */
export class Speller {
  lurd = '';
  readonly position: Position;
  readonly #offsets: readonly number[];
  readonly #open: Uint8Array;
  readonly #walker: Walker;

  constructor(start: PositionView) {
    this.position = start.clone();
    this.#offsets = neighbourOffsets(start.level);
    this.#open = freeSquares(start);
    this.#walker = new Walker(start.level, this.#open);
  }

  /** Returns the length of the walk. */
  walkTo(square: number): number {
    const steps = this.#walker.path(this.position.player, square) ?? [];
    for (const step of steps) this.#play(step);
    return steps.length;
  }

  /** Pushes the box on `square` in the direction with that index. Returns the length of the walk to it. */
  push(square: number, direction: number): number {
    const offset = this.#offsets[direction];
    const walked = this.walkTo(square - offset);
    this.#play(DIRECTIONS[direction]);
    this.#open[square] = 1;
    this.#open[square + offset] = 0;
    return walked;
  }

  #play(direction: Direction): void {
    this.lurd += this.position.tryMove(...vectorOf(direction)) ?? '';
  }
}
