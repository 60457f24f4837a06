import { endOf, MoveTree, pathTo, type Run } from './move-tree';

/**
 * Unlimited undo and redo over any kind of move that `===` can compare. A new move after an undo starts
 * a branch, and redo follows the line that was used last.
 */
export class History<Move> {
  readonly #tree = new MoveTree<Move>();
  readonly #isWorthKeeping: (move: Move) => boolean;
  /** The runs of the current line. */
  #path: Run<Move>[] = [];
  #depth = 0;
  #clock = 0;

  /** An abandoned branch is forgotten unless one of its moves `isWorthKeeping`. */
  constructor(isWorthKeeping: (move: Move) => boolean = () => true) {
    this.#isWorthKeeping = isWorthKeeping;
  }

  /** The moves made and not undone. */
  get depth(): number {
    return this.#depth;
  }

  /** The moves of the current line, those waiting for redo included. */
  get length(): number {
    const tip = this.#path.at(-1);
    return tip ? endOf(tip) : 0;
  }

  get lineCount(): number {
    return this.#tree.runs.length;
  }

  moveAt(index: number): Move | undefined {
    const run = this.#holderOf(index);
    return run?.moves[index - run.start];
  }

  beginsActionAt(index: number): boolean {
    const run = this.#holderOf(index);
    return run?.beginsAction[index - run.start] ?? true;
  }

  /** The first `count` moves of the current line. */
  moves(count = this.#depth): Move[] {
    const moves: Move[] = [];
    for (const [index, run] of this.#path.entries()) {
      const end = Math.min(count, this.#path[index + 1]?.start ?? endOf(run));
      for (let at = run.start; at < end; at++) moves.push(run.moves[at - run.start] as Move);
    }
    return moves;
  }

  play(move: Move, beginsAction = true): void {
    if (this.#path.length === 0 || (this.#depth < this.length && this.moveAt(this.#depth) !== move)) {
      this.#turnOff(move);
    }
    const run = this.#holderOf(this.#depth) as Run<Move>;
    run.moves[this.#depth - run.start] = move;
    run.beginsAction[this.#depth - run.start] = beginsAction;
    this.#depth++;
  }

  undo(): Move | undefined {
    return this.#depth > 0 ? this.moveAt(--this.#depth) : undefined;
  }

  redo(): Move | undefined {
    return this.#depth < this.length ? this.moveAt(this.#depth++) : undefined;
  }

  /** Leaves the current line for the one that goes on with `move`, which is new unless it was tried before. */
  #turnOff(move: Move): void {
    const holder = this.#holderOf(this.#depth - 1) ?? null;
    const known = this.#tree.continuation(holder, this.#depth, move);
    const abandoned = this.#path.at(-1);
    let tip = known
      ? this.#tree.lastUsedThrough(known, this.#depth + 1)
      : this.#tree.branch(holder, this.#depth);
    if (abandoned && this.#isForgettable(abandoned) && this.#tree.removeLine(abandoned) === tip)
      tip = abandoned;
    tip.lastUsed = ++this.#clock;
    this.#path = pathTo(tip);
  }

  #isForgettable(line: Run<Move>): boolean {
    return line.moves.findLastIndex(this.#isWorthKeeping) < this.#tree.sharedLength(line) - line.start;
  }

  /** The run of the current line that holds the move at `index`, or would hold it once played. */
  #holderOf(index: number): Run<Move> | undefined {
    let low = 0;
    let high = this.#path.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#path[middle] as Run<Move>).start <= index) low = middle + 1;
      else high = middle;
    }
    return low > 0 ? this.#path[low - 1] : undefined;
  }
}
