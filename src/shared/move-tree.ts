/**
 * A stretch of moves with no choice of its own. Every run ends in a leaf, so a run also stands for
 * the whole line that leads from the start to its last move.
 */
export interface Run<Move> {
  /** The run that holds the move before this one's first. */
  parent: Run<Move> | null;
  /** How many moves of the line come before this run. */
  readonly start: number;
  readonly moves: Move[];
  /** For each move, whether an action (a key, a click, a paste) began with it. */
  readonly beginsAction: boolean[];
  /** Higher for a line that was used more recently. */
  lastUsed: number;
}

export function endOf<Move>(run: Run<Move>): number {
  return run.start + run.moves.length;
}

/** Every line that was tried, held flat, because nested nodes overflow the stack at real lengths. */
export class MoveTree<Move> {
  /** A parent comes before its children. */
  #runs: Run<Move>[];

  constructor(runs: Run<Move>[] = []) {
    this.#runs = runs;
  }

  get runs(): readonly Run<Move>[] {
    return this.#runs;
  }

  branch(parent: Run<Move> | null, start: number): Run<Move> {
    const run: Run<Move> = { parent, start, moves: [], beginsAction: [], lastUsed: 0 };
    this.#runs.push(run);
    return run;
  }

  /** The run that holds `move` as the next after `depth` moves, of which `holder` holds the last. */
  continuation(holder: Run<Move> | null, depth: number, move: Move): Run<Move> | undefined {
    if (holder && holder.moves[depth - holder.start] === move) return holder;
    return this.#runs.find((run) => run.parent === holder && run.start === depth && run.moves[0] === move);
  }

  /** Of the lines that share their first `depth` moves with `run`, the one used last. */
  lastUsedThrough(run: Run<Move>, depth: number): Run<Move> {
    const passing = new Set([run]);
    let latest = run;
    for (const other of this.#runs) {
      if (!other.parent || other.start < depth || !passing.has(other.parent)) continue;
      passing.add(other);
      if (other.lastUsed > latest.lastUsed) latest = other;
    }
    return latest;
  }

  /** How many moves of this run's line are part of some other line too. */
  sharedLength(run: Run<Move>): number {
    return this.#runs.reduce(
      (most, other) => (other.parent === run ? Math.max(most, other.start) : most),
      run.start,
    );
  }

  /**
   * Drops the moves that only this run's line has. If other lines branch from it, `run` takes over the
   * last of them, and that branch, which is no longer in the tree, is returned.
   */
  removeLine(run: Run<Move>): Run<Move> | undefined {
    const shared = this.sharedLength(run);
    const heir = this.#runs.find((other) => other.parent === run && other.start === shared);
    this.#runs = this.#runs.filter((other) => other !== (heir ?? run));
    if (!heir) return undefined;
    replaceTail(run.moves, shared - run.start, heir.moves);
    replaceTail(run.beginsAction, shared - run.start, heir.beginsAction);
    run.lastUsed = heir.lastUsed;
    for (const other of this.#runs) if (other.parent === heir) other.parent = run;
    return heir;
  }
}

/** The runs that make up the line of `tip`, from the start. */
export function pathTo<Move>(tip: Run<Move>): Run<Move>[] {
  const path: Run<Move>[] = [];
  for (let run: Run<Move> | null = tip; run; run = run.parent) path.push(run);
  return path.reverse();
}

function replaceTail<Item>(items: Item[], kept: number, tail: readonly Item[]): void {
  items.length = kept;
  for (const item of tail) items.push(item);
}
