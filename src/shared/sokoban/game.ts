import { MAX_MOVES } from '../base/limits';
import { History, type HistoryView, type MoveMarks } from '../history/history';
import { copyOfLine, type MarkedMoves, type Run } from '../history/move-tree';
import { EMPTY_HISTORY, restoreTree, storeRuns } from '../history/stored';
import { type Direction, directionOf, isPush, lurdOf, type Step, stepsOf, vectorOf } from './direction';
import type { Level } from './level';
import { LineNumbers, type NumberedHistory } from './lines/numbers';
import { Position, type PositionView, ReversePosition } from './position';

export interface GameOptions {
  maxMoves?: number | null;
  isReverse?: boolean;
  /** Where to resume. It has to be a history of this level, played in this direction. */
  history?: NumberedHistory;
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

/** For moves that are known to fit. */
export function positionAfter(level: Level, lurd: string, isReverse: boolean): PositionView {
  const position = startOf(level, isReverse);
  for (const step of stepsOf(lurd)) position.tryMove(...vectorOf(step), isPush(step));
  return position;
}

/** Whether these very steps can be made from the start, with none after the level is solved. */
export function replays(level: Level, steps: readonly Step[], isReverse: boolean): boolean {
  const position = startOf(level, isReverse);
  return steps.every(
    (step) => !position.isSolved && position.tryMove(...vectorOf(step), isPush(step)) === step,
  );
}

/** One level being played: its position, its history and its MaxMoves. */
export class Game {
  readonly level: Level;
  readonly maxMoves: number | null;
  readonly isReverse: boolean;
  readonly #position: Rules;
  #history: History<Step>;
  /** Where the last restart came from, until anything else happens. */
  #restartedFrom: number | null = null;
  /** From a hint that told something until the next restart, the player's moves count as hinted. */
  isHinted = false;
  /** Every move ever made, undone or redone, and those of them that moved a box: the differences tell watchers what has changed. */
  readonly travelled = { moves: 0, pushes: 0 };
  lineNumbers: LineNumbers;

  constructor(
    level: Level,
    { maxMoves = null, isReverse = false, history = EMPTY_HISTORY }: GameOptions = {},
  ) {
    this.level = level;
    this.maxMoves = maxMoves;
    this.isReverse = isReverse;
    this.#position = startOf(level, isReverse);
    this.#history = new History(isPush, restoreTree(history.runs, stepsOf));
    this.lineNumbers = new LineNumbers(() => this.#history.lines, history);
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

  storeHistory(): NumberedHistory {
    return { runs: storeRuns(this.#history.lines, lurdOf), depth: this.moves, ...this.lineNumbers.store() };
  }

  /** Every source of moves ends here. MaxMoves never blocks a move; completion does. */
  tryMove(dx: number, dy: number, options: MoveOptions = {}): Step | null {
    if (this.isCompleted || this.isLineFull) return null;
    const step = this.#position.tryMove(dx, dy, options.pulls);
    if (!step) return null;
    this.#history.play(
      step,
      this.isHinted && !options.onlyIfNew && !options.origin ? { ...options, origin: 'hint' } : options,
    );
    this.#count(step);
    this.#restartedFrom = null;
    return step;
  }

  tryStep(step: Step, marks: MoveMarks = {}): Step | null {
    const [dx, dy] = vectorOf(step);
    return this.tryMove(dx, dy, this.isReverse ? { ...marks, pulls: isPush(step) } : marks);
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
    this.isHinted = false;
  }

  /** Undoes or redoes until `moves` moves of the current line are made. */
  goTo(moves: number): void {
    this.#restartedFrom = null;
    const target = Math.max(0, Math.min(moves, this.lineLength));
    while (this.moves > target) this.#position.takeBack(this.#count(this.#history.undo() as Step));
    while (this.moves < target) {
      const step = this.#count(this.#history.redo() as Step);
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
    // The solver's line may have begun with moves of the player's, which were not asked to go.
    for (const copy of copies) {
      const own = copy.origins.indexOf('solver');
      if (own > 0) this.#history.addLine({ ...copy, name: null, moves: copy.moves.slice(0, own) });
    }
    this.goTo(this.#history.switchToward(made));
    return copies;
  }

  /** Makes the current line one that begins with these moves, which have to fit. Moves made that are not among them are undone. */
  takeLine(marked: MarkedMoves<Step>): void {
    const differing = this.#history.moves().findIndex((step, index) => step !== marked.moves[index]);
    this.goTo(differing === -1 ? this.moves : differing);
    if (marked.moves.length === 0) return;
    this.#history.addLine({ ...marked, parent: null, start: 0, lastUsed: 0, name: null });
    this.#history.switchToward(marked.moves);
  }

  /** Forgets the current line's moves after the first `length`, as far as no other line has them. */
  shortenLine(length: number): void {
    const { line } = this.#history;
    this.goTo(Math.min(this.moves, length));
    if (line && length < this.lineLength) this.#history.shortenLine(line, length);
  }

  /** Returns what makes the game again just as it is now, forgetting all that has happened since. */
  checkpoint(): () => void {
    const [history, restartedFrom, isHinted] = [this.storeHistory(), this.#restartedFrom, this.isHinted];
    return () => {
      this.goTo(0);
      this.#history = new History(isPush, restoreTree(history.runs, stepsOf));
      this.lineNumbers = new LineNumbers(() => this.#history.lines, history);
      this.goTo(history.depth);
      this.#restartedFrom = restartedFrom;
      this.isHinted = isHinted;
    };
  }

  /** Says where the line with these moves came from, as far as no other line shares them. */
  markLine(lurd: string, origin: string | null): void {
    this.#history.markLine(stepsOf(lurd), origin);
  }

  markShared(count: number, change: (origin: string | null, index: number) => string | null): void {
    this.#history.markShared(count, change);
  }

  addLines(lines: readonly Run<Step>[]): void {
    for (const line of lines) this.#history.addLine(line);
  }

  #count(step: Step): Step {
    this.travelled.moves++;
    if (isPush(step)) this.travelled.pushes++;
    return step;
  }
}

/** How far one undo or redo goes. */
export type Stride = 'step' | 'push' | 'action';

function isStop(history: HistoryView<Step>, moves: number, stride: Stride): boolean {
  if (stride === 'action') return history.beginsActionAt(moves);
  return stride === 'step' || isPush(history.moveAt(moves - 1) as Step);
}

/** Undoing a push also undoes the walks before and after it. */
export function previousStop(history: HistoryView<Step>, stride: Stride): number {
  let moves = history.depth;
  if (stride === 'push') while (moves > 0 && !isStop(history, moves, stride)) moves--;
  do moves--;
  while (moves > 0 && !isStop(history, moves, stride));
  return Math.max(0, moves);
}

export function nextStop(history: HistoryView<Step>, stride: Stride): number {
  let moves = history.depth + 1;
  while (moves < history.length && !isStop(history, moves, stride)) moves++;
  return Math.min(moves, history.length);
}
