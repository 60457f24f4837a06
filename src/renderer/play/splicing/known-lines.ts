import { endOf, type Run } from '../../../shared/history/move-tree';
import { creditOfLine, isOwn } from '../../../shared/progress/credit';
import type { Step } from '../../../shared/sokoban/direction';
import type { KnownLine } from '../../../shared/sokoban/lines/graph';
import { lurdTo } from '../../../shared/sokoban/lines/visits';
import type { PlaySession } from '../session';

/** Tagged with its own moves, by which its title and its credit are looked up when they are needed. */
export type Known = KnownLine<string>;

const spelt = new WeakMap<Run<Step>, string>();

/** A line only ever grows, so its moves are the same for as long as its length is. */
export function lurdOfLine(line: Run<Step>): string {
  const known = spelt.get(line);
  const lurd = known?.length === endOf(line) ? known : lurdTo({ line, moves: endOf(line) });
  spelt.set(line, lurd);
  return lurd;
}

/** The level's solutions, and then these lines. The same moves come once, and those made without help first. */
export function knownLines({ solutions }: PlaySession, lines: readonly Run<Step>[]): Known[] {
  const known = new Map<string, Known>();
  const add = (lurd: string, isMine: boolean): unknown =>
    known.has(lurd) || known.set(lurd, { lurd, tag: lurd, isOwn: isMine });
  for (const solution of solutions.all.toSorted((a, b) => Number(a.help !== null) - Number(b.help !== null)))
    add(solution.lurd, isOwn(solution));
  for (const line of lines)
    add(lurdOfLine(line), isOwn(creditOfLine(new Set(), line.origins.at(-1) ?? null)));
  return [...known.values()];
}
