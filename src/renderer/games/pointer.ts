import { signal } from '@preact/signals';
import { describeSquare } from '../../shared/games/two-player/speech';
import type { Vector } from '../../shared/sokoban/direction';
import type { MatchSession } from './session';

/** The square that the mouse or the arrow keys point at. */
export class TablePointer {
  readonly #session: MatchSession;
  readonly #state = signal<{ square: number | null; isMarked: boolean }>({ square: null, isMarked: false });

  constructor(session: MatchSession) {
    this.#session = session;
  }

  get square(): number | null {
    return this.#state.value.square;
  }

  /** Whether the square has a cursor on it, as it must for the keys. */
  get isMarked(): boolean {
    return this.#state.value.isMarked;
  }

  pointAt(square: number | null, isMarked = false): void {
    if (square !== this.square || isMarked !== this.isMarked) this.#state.value = { square, isMarked };
  }

  move([dx, dy]: Vector): void {
    const { game, match, services } = this.#session;
    const { width, height } = match.rules;
    // Until something points elsewhere: the middle of the board.
    const from = this.square ?? (height >> 1) * width + (width >> 1);
    const x = Math.max(0, Math.min(width - 1, (from % width) + dx));
    const y = Math.max(0, Math.min(height - 1, Math.floor(from / width) + dy));
    // Until the player explores a column, the disc above it is cursor enough, and stands for where it would land.

    const isOverColumn = game.art.hole && dy === 0 && !this.isMarked;
    const landing = match.table.squares.findLastIndex(
      (side, square) => side === null && square % width === x,
    );
    const square = isOverColumn ? Math.max(x, landing) : y * width + x;

    this.pointAt(square, !isOverColumn);
    services.announce('cursor', describeSquare(game, match, square));
  }

  /** If nothing is pointed at yet, it only shows the cursor. */
  play(): void {
    if (this.square === null) this.move([0, 0]);
    else this.#session.playByHand(this.#session.game.moveAt(this.square));
  }
}
