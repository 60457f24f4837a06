import type { Run } from './move-tree';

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
    while (visit.made < until) enter(run.moves[visit.made++] as Move, run, run.start + visit.made);
    if (branch) open.push({ run: branch, made: 0 });
    else {
      for (let index = until - 1; index >= 0; index--) leave(run.moves[index] as Move);
      open.pop();
    }
  }
}
