import { History } from '../history';
import { MAX_MOVES } from '../limits';
import { type Direction, directionOf, isPush, type Step, vectorOf } from './direction';
import type { Level } from './level';
import { Position, type PositionView } from './position';

/** One level being played: its position, its history and its MaxMoves. */
export class Game {
  readonly level: Level;
  readonly maxMoves: number | null;
  readonly #position: Position;
  readonly #history = new History<Step>(isPush);
  /** Where the last restart came from, until anything else happens. */
  #restartedFrom: number | null = null;

  constructor(level: Level, maxMoves: number | null = null) {
    this.level = level;
    this.maxMoves = maxMoves;
    this.#position = new Position(level);
  }

  get position(): PositionView {
    return this.#position;
  }

  get moves(): number {
    return this.#history.depth;
  }

  /** The moves made plus those waiting for redo. */
  get lineLength(): number {
    return this.#history.length;
  }

  get isCompleted(): boolean {
    return this.#position.isSolved;
  }

  get movesOverLimit(): number {
    return this.maxMoves === null ? 0 : Math.max(0, this.moves - this.maxMoves);
  }

  get isLineFull(): boolean {
    return this.moves >= MAX_MOVES;
  }

  get canUndo(): boolean {
    return this.moves > 0 || this.#restartedFrom !== null;
  }

  get canRedo(): boolean {
    return this.moves < this.lineLength;
  }

  get facing(): Direction {
    const last = this.#history.moveAt(this.moves - 1);
    return last ? directionOf(...vectorOf(last)) : 'u';
  }

  lurd(): string {
    return this.#history.moves().join('');
  }

  /** Every source of moves ends here. MaxMoves never blocks a move; completion does. */
  tryMove(dx: number, dy: number, beginsAction = true): Step | null {
    if (this.isCompleted || this.isLineFull) return null;
    const step = this.#position.tryMove(dx, dy);
    if (!step) return null;
    this.#history.play(step, beginsAction);
    this.#restartedFrom = null;
    return step;
  }

  /** Takes back one move or, straight after a restart, the restart. */
  undo(): void {
    this.goTo(this.#restartedFrom ?? this.moves - 1);
  }

  redo(): void {
    this.goTo(this.moves + 1);
  }

  restart(): void {
    const from = this.moves;
    if (from === 0) return;
    this.goTo(0);
    this.#restartedFrom = from;
  }

  /** Undoes or redoes until `moves` moves of the current line are made. */
  goTo(moves: number): void {
    this.#restartedFrom = null;
    const target = Math.max(0, Math.min(moves, this.lineLength));
    while (this.moves > target) this.#position.takeBack(this.#history.undo() as Step);
    while (this.moves < target) this.#position.tryMove(...vectorOf(this.#history.redo() as Step));
  }
}
