import { alongPath, endOf, MoveTree, pathTo, type Run } from './move-tree';

/** What the history notes beside a move. */
export interface MoveMarks {
  /** False for the second and later moves of one action, such as a click or a paste. */
  beginsAction?: boolean;
  /** Where the move came from, if not from the player. */
  origin?: string | null;
  /** Leaves a move that the tree already has marked as it was. */
  onlyIfNew?: boolean;
  /** Leaves a move that the tree already has with its origin, if it has one. */
  keepsOrigin?: boolean;
}

/** A history as those see it who may not change it. */
export type HistoryView<Move> = Omit<
  History<Move>,
  | 'play'
  | 'undo'
  | 'redo'
  | 'switchTo'
  | 'switchToward'
  | 'addLine'
  | 'removeLine'
  | 'shortenLine'
  | 'markLine'
  | 'markShared'
>;

/**
 * Unlimited undo and redo over any kind of move that `===` can compare. A new move after an undo starts
 * a branch, and redo follows the line that was used last.
 */
export class History<Move> {
  readonly #tree: MoveTree<Move>;
  readonly #isWorthKeeping: (move: Move) => boolean;
  /** The runs of the current line. */
  #path: Run<Move>[] = [];
  #depth = 0;

  /** An abandoned branch is forgotten unless it has a name, or a move that `isWorthKeeping`. */
  constructor(isWorthKeeping: (move: Move) => boolean = () => true, tree = new MoveTree<Move>()) {
    this.#isWorthKeeping = isWorthKeeping;
    this.#tree = tree;
    this.#use(tree.lastUsed);
  }

  /** The moves made and not undone. */
  get depth(): number {
    return this.#depth;
  }

  /** The moves of the current line, those waiting for redo included. */
  get length(): number {
    return this.line ? endOf(this.line) : 0;
  }

  get line(): Run<Move> | undefined {
    return this.#path.at(-1);
  }

  get lines(): readonly Run<Move>[] {
    return this.#tree.runs;
  }

  moveAt(index: number): Move | undefined {
    const run = this.#holderOf(index);
    return run?.moves[index - run.start];
  }

  beginsActionAt(index: number): boolean {
    const run = this.#holderOf(index);
    return run?.beginsAction[index - run.start] ?? true;
  }

  originAt(index: number): string | null {
    const run = this.#holderOf(index);
    return run?.origins[index - run.start] ?? null;
  }

  /** The first `count` moves of the current line. */
  moves(count = this.#depth): Move[] {
    return alongPath(this.#path, count, (run) => run.moves);
  }

  /** Where the first `count` moves came from, the player aside. */
  origins(count = this.#depth): Set<string | null> {
    const origins = new Set(alongPath(this.#path, count, (run) => run.origins));
    origins.delete(null);
    return origins;
  }

  /** How many of these moves from the start the tree has. */
  knownLength(moves: readonly Move[]): number {
    return this.#tree.follow(moves).depth;
  }

  /** The depths at which another line leaves the current one. */
  forks(): number[] {
    const ends = new Map(this.#path.map((run, index) => [run, this.#path[index + 1]?.start ?? endOf(run)]));
    const leaves = ({ parent, start }: Run<Move>): boolean => !parent || start <= (ends.get(parent) ?? 0);
    const branches = this.lines.filter((run) => run !== this.#path[0] && leaves(run));
    return [...new Set(branches.map((run) => run.start))].sort((a, b) => a - b);
  }

  play(move: Move, { beginsAction = true, origin = null, onlyIfNew, keepsOrigin }: MoveMarks = {}): void {
    if (!this.line || (this.#depth < this.length && this.moveAt(this.#depth) !== move)) this.#turnOff(move);
    const run = this.#holderOf(this.#depth) as Run<Move>;
    const index = this.#depth++ - run.start;
    if (onlyIfNew && index < run.moves.length) return;
    run.moves[index] = move;
    run.beginsAction[index] = beginsAction;
    run.origins[index] = (keepsOrigin && run.origins[index]) || origin;
  }

  undo(): Move | undefined {
    return this.#depth > 0 ? this.moveAt(--this.#depth) : undefined;
  }

  redo(): Move | undefined {
    return this.#depth < this.length ? this.moveAt(this.#depth++) : undefined;
  }

  /** Makes `line` the current one. The moves made so far have to be part of it. */
  switchTo(line: Run<Move>): void {
    const abandoned = this.line;
    if (line === abandoned) return;
    line.lastUsed = (abandoned?.lastUsed ?? 0) + 1;
    if (abandoned && this.#isForgettable(abandoned)) this.#tree.removeLine(abandoned);
    this.#use(line);
  }

  /** Takes the line that shares most of `moves`, and says how many that is. They begin with those made so far. */
  switchToward(moves: readonly Move[]): number {
    const { holder, depth } = this.#tree.follow(moves);
    if (holder) this.switchTo(this.#tree.lastUsedThrough(holder, depth));
    return depth;
  }

  addLine(foreign: Run<Move>): void {
    const current = this.line;
    const line = this.#tree.addLine(foreign);
    line.name ??= foreign.name;
    this.#use(current ?? line);
  }

  markLine(moves: readonly Move[], origin: string | null): void {
    const { holder, depth } = this.#tree.follow(moves);
    if (holder && depth === moves.length)
      holder.origins.fill(origin, this.#tree.sharedLength(holder) - holder.start);
  }

  /** Changes the origins of the current line's first `count` moves, also where other lines share them. */
  markShared(count: number, change: (origin: string | null, index: number) => string | null): void {
    for (let index = 0; index < count; index++) {
      const { origins, start } = this.#holderOf(index) as Run<Move>;
      origins[index - start] = change(origins[index - start], index);
    }
  }

  /** Needs every move to be undone, since the current line may be the one that goes. */
  removeLine(line: Run<Move>): void {
    this.#tree.removeLine(line);
    this.#use(this.#tree.lastUsed);
  }

  /** The moves made so far have to be among the first `length`. */
  shortenLine(line: Run<Move>, length: number): void {
    const made = this.moves();
    this.#tree.shortenLine(line, length);
    this.#use(this.#tree.lastUsed);
    this.switchToward(made);
  }

  #use(line: Run<Move> | undefined): void {
    this.#path = line ? pathTo(line) : [];
  }

  /** Leaves the current line for the one that goes on with `move`, which is new unless it was tried before. */
  #turnOff(move: Move): void {
    const holder = this.#holderOf(this.#depth - 1) ?? null;
    const known = this.#tree.continuation(holder, this.#depth, move);
    this.switchTo(
      known ? this.#tree.lastUsedThrough(known, this.#depth + 1) : this.#tree.branch(holder, this.#depth),
    );
  }

  #isForgettable(line: Run<Move>): boolean {
    const ownMovesStart = this.#tree.sharedLength(line) - line.start;
    return line.name === null && line.moves.findLastIndex(this.#isWorthKeeping) < ownMovesStart;
  }

  /** The run of the current line that holds the move at `index`, or would hold it once played. */
  #holderOf(index: number): Run<Move> | undefined {
    let low = 0;
    let high = this.#path.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#path[middle].start <= index) low = middle + 1;
      else high = middle;
    }
    return low > 0 ? this.#path[low - 1] : undefined;
  }
}
