import { History, type HistoryView, type MoveMarks } from '../history';
import { copyOfLine, type Run } from '../history/move-tree';
import { EMPTY_HISTORY, restoreTree, type StoredHistory, storeRuns } from '../history/stored';
import { MAX_MOVES } from '../limits';
import { type Direction, directionOf, isPush, lurdOf, type Step, stepsOf, vectorOf } from './direction';
import type { Level } from './level';
import { Position, type PositionView } from './position';
import { ReversePosition } from './reverse-position';

export interface GameOptions {
  maxMoves?: number | null;
  isReverse?: boolean;
  /** Where to resume. It has to be a history of this level, played in this direction. */
  history?: StoredHistory;
}

export interface MoveOptions extends MoveMarks {
  /** In reverse play, whether the box behind the player comes along. */
  pulls?: boolean;
}

/** Either rule: going forwards there is no pulling, so that one takes no third argument. */
export type Rules = Omit<Position, 'tryMove'> & Pick<ReversePosition, 'tryMove'>;

export function startOf(level: Level, isReverse: boolean): Rules {
  return isReverse ? new ReversePosition(level) : new Position(level);
}

/** One level being played: its position, its history and its MaxMoves. */
export class Game {
  readonly level: Level;
  readonly maxMoves: number | null;
  readonly isReverse: boolean;
  readonly #position: Rules;
  readonly #history: History<Step>;
  /** Where the last restart came from, until anything else happens. */
  #restartedFrom: number | null = null;
  #nextPushOrigin: string | null = null;

  constructor(
    level: Level,
    { maxMoves = null, isReverse = false, history = EMPTY_HISTORY }: GameOptions = {},
  ) {
    this.level = level;
    this.maxMoves = maxMoves;
    this.isReverse = isReverse;
    this.#position = startOf(level, isReverse);
    this.#history = new History(isPush, restoreTree(history.runs, stepsOf));
    this.goTo(history.depth);
  }

  get position(): PositionView {
    return this.#position;
  }

  get history(): HistoryView<Step> {
    return this.#history;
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

  lurd(moves = this.moves): string {
    return lurdOf(this.#history.moves(moves));
  }

  storeHistory(): StoredHistory {
    return { runs: storeRuns(this.#history.lines, lurdOf), depth: this.moves };
  }

  /** Every source of moves ends here. MaxMoves never blocks a move; completion does. */
  tryMove(dx: number, dy: number, options: MoveOptions = {}): Step | null {
    if (this.isCompleted || this.isLineFull) return null;
    const step = this.#position.tryMove(dx, dy, options.pulls);
    if (!step) return null;
    const origin = isPush(step) && !options.onlyIfNew ? this.#nextPushOrigin : null;
    this.#history.play(step, origin ? { ...options, origin } : options);
    if (origin) this.#nextPushOrigin = null;
    this.#restartedFrom = null;
    return step;
  }

  tryStep(step: Step, marks: MoveMarks = {}): Step | null {
    const [dx, dy] = vectorOf(step);
    return this.tryMove(dx, dy, this.isReverse ? { ...marks, pulls: isPush(step) } : marks);
  }

  /** The player has been told something, and whichever push comes next owes itself to that. A restart is a fresh start. */
  markNextPush(origin: string): void {
    this.#nextPushOrigin = origin;
  }

  /** Adds a line from the start without leaving the position. If it passes through here, Redo follows it. */
  addBranch(lurd: string, origin: string): void {
    const moves = stepsOf(lurd);
    const marks = { beginsAction: moves.map(() => true), origins: moves.map(() => origin) };
    this.#history.addLine({ parent: null, start: 0, moves, ...marks, lastUsed: 0, name: null });
    if (lurd.startsWith(this.lurd())) this.#history.switchToward(moves);
  }

  /** Plays known moves from the start as one action. Moves that the history has already keep their marks. */
  playFromStart(lurd: string, origin: string | null = null): void {
    this.goTo(0);
    const later = { origin, onlyIfNew: true, beginsAction: false };
    for (const step of stepsOf(lurd))
      this.tryStep(step, this.moves === 0 ? { ...later, beginsAction: true } : later);
  }

  /** Goes back to `moves` or, straight after a restart, takes the restart back. */
  undo(moves = this.moves - 1): void {
    this.goTo(this.#restartedFrom ?? moves);
  }

  restart(): void {
    const from = this.moves;
    if (from === 0) return;
    this.goTo(0);
    this.#restartedFrom = from;
    this.#nextPushOrigin = null;
  }

  /** Undoes or redoes until `moves` moves of the current line are made. */
  goTo(moves: number): void {
    this.#restartedFrom = null;
    const target = Math.max(0, Math.min(moves, this.lineLength));
    while (this.moves > target) this.#position.takeBack(this.#history.undo() as Step);
    while (this.moves < target) {
      const step = this.#history.redo() as Step;
      const [dx, dy] = vectorOf(step);
      this.#position.tryMove(dx, dy, isPush(step));
    }
  }

  goToLine(line: Run<Step>, moves: number): void {
    this.goTo(0);
    this.#history.switchTo(line);
    this.goTo(moves);
  }

  /** The position stays, as far as another line leads to it. Returns copies that `addLines` takes. */
  removeLines(lines: readonly Run<Step>[]): Run<Step>[] {
    const present = lines.filter((line) => this.#history.lines.includes(line));
    const copies = present.map(copyOfLine);
    const made = this.#history.moves();
    this.goTo(0);
    for (const line of present) this.#history.removeLine(line);
    this.goTo(this.#history.switchToward(made));
    return copies;
  }

  addLines(lines: readonly Run<Step>[]): void {
    for (const line of lines) this.#history.addLine(line);
  }
}
