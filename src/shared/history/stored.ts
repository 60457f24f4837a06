import { endOf, MoveTree, type Run } from './move-tree';

/** A list as pairs of a value and how often it repeats. */
type Repeats<Value> = [value: Value, count: number][];

export interface StoredRun {
  /** An index into the runs. */
  parent: number | null;
  start: number;
  moves: string;
  beginsAction: Repeats<boolean>;
  origins: Repeats<string | null>;
  lastUsed: number;
  name: string | null;
}

/** A history as plain data. Its current line is the one used last. */
export interface StoredHistory {
  runs: StoredRun[];
  depth: number;
}

export const EMPTY_HISTORY: StoredHistory = { runs: [], depth: 0 };

export function storeRuns<Move>(runs: readonly Run<Move>[], write: (moves: Move[]) => string): StoredRun[] {
  const indexes = new Map(runs.map((run, index) => [run, index]));
  return runs.map((run) => ({
    parent: run.parent && (indexes.get(run.parent) as number),
    start: run.start,
    moves: textOf(run, write),
    beginsAction: compress(run.beginsAction),
    origins: compress(run.origins),
    lastUsed: run.lastUsed,
    name: run.name,
  }));
}

const written = new WeakMap<object, { start: number; count: number; text: string }>();

/** While a run starts where it did, it has only grown, so a save writes only its new moves. */
function textOf<Move>(run: Run<Move>, write: (moves: Move[]) => string): string {
  const known = written.get(run);
  const { count, text } = known?.start === run.start ? known : { count: 0, text: '' };
  const whole = text + write(run.moves.slice(count));
  written.set(run, { start: run.start, count: run.moves.length, text: whole });
  return whole;
}

export function restoreTree<Move>(
  stored: readonly StoredRun[],
  read: (text: string) => Move[],
): MoveTree<Move> {
  const runs: Run<Move>[] = [];
  for (const run of stored) {
    const moves = read(run.moves);
    runs.push({
      ...run,
      parent: run.parent === null ? null : (runs[run.parent] ?? null),
      moves,
      beginsAction: expand(run.beginsAction, moves.length, true),
      origins: expand(run.origins, moves.length, null),
    });
  }
  return new MoveTree(runs);
}

/** Whether restored runs fit together, which data from outside has to show. */
export function isWellFormed<Move>(tree: MoveTree<Move>, depth: number): boolean {
  const current = tree.lastUsed;
  const fits = ({ parent, start, moves }: Run<Move>): boolean =>
    moves.length > 0 && (parent ? start > parent.start && start < endOf(parent) : start === 0);
  return tree.runs.every(fits) && depth <= (current ? endOf(current) : 0);
}

function compress<Value>(values: readonly Value[]): Repeats<Value> {
  const repeats: Repeats<Value> = [];
  for (let start = 0, end = 0; start < values.length; start = end) {
    const value = values[start];
    while (end < values.length && values[end] === value) end++;
    repeats.push([value, end - start]);
  }
  return repeats;
}

function expand<Value>(repeats: Repeats<Value>, length: number, fallback: Value): Value[] {
  const values = Array<Value>(length).fill(fallback);
  let start = 0;
  for (const [value, count] of repeats) {
    values.fill(value, start, start + count);
    start += count;
  }
  return values;
}
