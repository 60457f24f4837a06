/**
 * A stretch of moves with no choice of its own. Every run ends in a leaf, so a run also stands for
 * the whole line that leads from the start to its last move.
 */
export interface Run<Move> {
  /** The run that holds the move before this one's first. */
  parent: Run<Move> | null;
  /** How many moves of the line come before this run. */
  start: number;
  moves: Move[];
  /** For each move, whether an action (a key, a click, a paste) began with it. */
  beginsAction: boolean[];
  /** For each move, where it came from, if not from the player. */
  origins: (string | null)[];
  /** Higher for a line that was used more recently. */
  lastUsed: number;
  name: string | null;
}

/** Moves with their marks, apart from any tree. */
export type MarkedMoves<Move> = Pick<Run<Move>, 'moves' | 'beginsAction' | 'origins'>;

export function sliceMoves<Move>(marked: MarkedMoves<Move>, from: number, to?: number): MarkedMoves<Move> {
  return {
    moves: marked.moves.slice(from, to),
    beginsAction: marked.beginsAction.slice(from, to),
    origins: marked.origins.slice(from, to),
  };
}

export function endOf<Move>(run: Run<Move>): number {
  return run.start + run.moves.length;
}

/** The runs that make up the line of `tip`, from the start. */
export function pathTo<Move>(tip: Run<Move>): Run<Move>[] {
  const path: Run<Move>[] = [];
  for (let run: Run<Move> | null = tip; run; run = run.parent) path.push(run);
  return path.reverse();
}

/** One of the per-move lists, for the first `count` moves of a path. */
export function alongPath<Move, Item>(
  path: readonly Run<Move>[],
  count: number,
  list: (run: Run<Move>) => Item[],
): Item[] {
  const parts = path.map((run, index) => {
    const end = Math.min(count, path[index + 1]?.start ?? endOf(run));
    return list(run).slice(0, Math.max(0, end - run.start));
  });
  return ([] as Item[]).concat(...parts);
}

/** A whole line as one run, apart from its tree. */
export function copyOfLine<Move>(tip: Run<Move>): Run<Move> {
  const whole = <Item>(list: (run: Run<Move>) => Item[]): Item[] => alongPath(pathTo(tip), endOf(tip), list);
  return {
    ...tip,
    parent: null,
    start: 0,
    moves: whole((run) => run.moves),
    beginsAction: whole((run) => run.beginsAction),
    origins: whole((run) => run.origins),
  };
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

  get lastUsed(): Run<Move> | undefined {
    return this.#runs.reduce(
      (latest, run) => (latest && latest.lastUsed >= run.lastUsed ? latest : run),
      this.#runs[0],
    );
  }

  branch(parent: Run<Move> | null, start: number): Run<Move> {
    const run: Run<Move> = {
      parent,
      start,
      moves: [],
      beginsAction: [],
      origins: [],
      lastUsed: 0,
      name: null,
    };
    this.#runs.push(run);
    return run;
  }

  /** The run that holds `move` as the next after `depth` moves, of which `holder` holds the last. */
  continuation(holder: Run<Move> | null, depth: number, move: Move): Run<Move> | undefined {
    if (holder && holder.moves[depth - holder.start] === move) return holder;
    return this.#runs.find((run) => run.parent === holder && run.start === depth && run.moves[0] === move);
  }

  /** How many of `moves` the tree has, from the start, and the run that holds the last of those. */
  follow(moves: readonly Move[]): { holder: Run<Move> | null; depth: number } {
    let holder: Run<Move> | null = null;
    for (let depth = 0; depth < moves.length; depth++) {
      if (holder?.moves[depth - holder.start] === moves[depth]) continue;
      const next = this.continuation(holder, depth, moves[depth]);
      if (!next) return { holder, depth };
      holder = next;
    }
    return { holder, depth: moves.length };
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

  /** Drops the moves that only this run's line has. The last line to branch from it inherits the rest. */
  removeLine(run: Run<Move>): void {
    const shared = this.sharedLength(run);
    const heir = this.#runs.find((other) => other.parent === run && other.start === shared);
    this.#runs = this.#runs.filter((other) => other !== (heir ?? run));
    if (!heir) return;
    const kept = shared - run.start;
    heir.moves = replaceTail(run.moves, kept, heir.moves);
    heir.beginsAction = replaceTail(run.beginsAction, kept, heir.beginsAction);
    heir.origins = replaceTail(run.origins, kept, heir.origins);
    heir.parent = run.parent;
    heir.start = run.start;
    this.#runs[this.#runs.indexOf(run)] = heir;
    for (const other of this.#runs) if (other.parent === run) other.parent = heir;
  }

  /** Drops the moves after the first `length` that only this run's line has. */
  shortenLine(run: Run<Move>, length: number): void {
    if (length <= this.sharedLength(run)) {
      this.removeLine(run);
      return;
    }
    // A new run, because what is known of a run holds only for as long as it grows.
    const shorter = { ...run, ...sliceMoves(run, 0, length - run.start) };
    this.#runs[this.#runs.indexOf(run)] = shorter;
    for (const other of this.#runs) if (other.parent === run) other.parent = shorter;
  }

  /** Adds what is new in a line of another tree, and returns a line that holds all of it. */
  addLine(foreign: Run<Move>): Run<Move> {
    const { moves, beginsAction, origins } = copyOfLine(foreign);
    const { holder, depth } = this.follow(moves);
    if (holder && depth === moves.length) return holder;
    const run = holder && endOf(holder) === depth ? holder : this.branch(holder, depth);
    replaceTail(run.moves, depth - run.start, moves.slice(depth));
    replaceTail(run.beginsAction, depth - run.start, beginsAction.slice(depth, moves.length));
    replaceTail(run.origins, depth - run.start, origins.slice(depth, moves.length));
    return run;
  }
}

function replaceTail<Item>(items: Item[], kept: number, tail: readonly Item[]): Item[] {
  items.length = kept;
  for (const item of tail) items.push(item);
  return items;
}

export interface TreeVisitor<Move> {
  /** `depth` counts this move too. */
  enter(move: Move, run: Run<Move>, depth: number): void;
  leave(move: Move): void;
}

/** Makes and takes back every move of every line once, depth first. */
export function walkTree<Move>(runs: readonly Run<Move>[], { enter, leave }: TreeVisitor<Move>): void {
  const children = new Map<Run<Move> | null, Run<Move>[]>();
  // The earliest branch goes last, where `pop` finds it first.
  for (const run of runs.toSorted((a, b) => b.start - a.start)) {
    children.set(run.parent, children.get(run.parent) ?? []);
    children.get(run.parent)?.push(run);
  }
  const open = (children.get(null) ?? []).map((run) => ({ run, made: 0 }));
  for (let visit = open.at(-1); visit; visit = open.at(-1)) {
    const { run } = visit;
    const branch = children.get(run)?.pop();
    const until = branch ? branch.start - run.start : run.moves.length;
    while (visit.made < until) enter(run.moves[visit.made++], run, run.start + visit.made);
    if (branch) open.push({ run: branch, made: 0 });
    else {
      for (let index = until - 1; index >= 0; index--) leave(run.moves[index]);
      open.pop();
    }
  }
}
