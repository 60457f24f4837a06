import { DIRECTIONS, isPush, type Step, vectorOf } from '../direction';
import { type Grid, neighbourOffsets } from '../grid';
import type { Position, PositionView } from '../position';
import { freeSquares, Walker } from './walk';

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
    for (const step of steps) this.#step(step);
    return steps.length;
  }

  /** Pushes the box on `square` in the direction with that index. Returns the length of the walk to it. */
  push(square: number, direction: number): number {
    const walked = this.walkTo(square - this.#offsets[direction]);
    this.#step(DIRECTIONS[direction]);
    return walked;
  }

  play(lurd: string): void {
    for (const letter of lurd) this.#step(letter as Step);
  }

  #step(letter: Step): void {
    const { position } = this;
    const before = position.player;
    const step = position.tryMove(...vectorOf(letter));
    if (!step) return;
    this.lurd += step;
    if (!isPush(step)) return;
    this.#open[position.player] = 1;
    this.#open[2 * position.player - before] = 0;
  }
}

/** What these moves add to the player's square. */
export function offsetOf({ stride }: Grid, lurd: string): number {
  let offset = 0;
  for (const letter of lurd) {
    const [dx, dy] = vectorOf(letter as Step);
    offset += dx + dy * stride;
  }
  return offset;
}
