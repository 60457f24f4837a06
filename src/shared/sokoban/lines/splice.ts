import { NONE } from '../../base/search-collections';
import { countPushes, isPush, type Step, vectorOf } from '../direction';
import type { Level } from '../level';
import { Position } from '../position';
import { type Measure, replay, solutionOf } from '../scores';
import { type KnownLine, LineGraph } from './graph';
import { costOf, linesUsed, shortestWay, spellWay } from './way';

export interface Counted {
  lurd: string;
  moves: number;
  pushes: number;
}

/** A solution made of parts of known lines. It has been replayed. */
export interface Splice<Tag> extends Counted {
  /** Of the lines that it takes pushes from, in the order of use. */
  tags: Tag[];
  /** Whether all of those are the player's own. */
  isOwn: boolean;
}

export function counted(lurd: string): Counted {
  return { lurd, moves: lurd.length, pushes: countPushes(lurd) };
}

/** Null unless the moves are a solution. `used` are numbers of the graph's lines. */
export function spliceOf<Tag>(graph: LineGraph<Tag>, lurd: string, used: number[]): Splice<Tag> | null {
  if (solutionOf(graph.level, lurd) !== lurd) return null;
  const lines = [...new Set(used)].map((line) => graph.lines[line]);
  return { ...counted(lurd), tags: lines.map(({ tag }) => tag), isOwn: lines.every(({ isOwn }) => isOwn) };
}

/**
 * The shortest solution that makes only pushes that one of the lines made from the same position, with shortest
 * walks between them. Of equals it is the player's own, and then one that is known already. Null if there is none.
 */
export function bestOfAll<Tag>(
  level: Level,
  lines: readonly KnownLine<Tag>[],
  by: Measure,
): Splice<Tag> | null {
  return bestIn(new LineGraph(level, lines), by);
}

export function bestIn<Tag>(graph: LineGraph<Tag>, by: Measure): Splice<Tag> | null {
  const lineCost = (line: number): number =>
    costOf(by, graph.lines[line].lurd.length, graph.lastStayOf(line) - graph.firstStay[line]);
  const [known] = [...graph.lines.keys()]
    .filter((line) => graph.isSolved[graph.lastStayOf(line)])
    .sort((a, b) => lineCost(a) - lineCost(b));
  if (known === undefined) return null;
  const legs = shortestWay(graph, by) ?? [];
  const found = spliceOf(graph, spellWay(graph, new Position(graph.level), legs), linesUsed(graph, legs));
  const { lurd, isOwn } = graph.lines[known];
  const gain = found ? lineCost(known) - costOf(by, found.moves, found.pushes) : -1;
  return gain > 0 || (gain === 0 && found?.isOwn && !isOwn) ? found : spliceOf(graph, lurd, [known]);
}

/**
 * A forward line without its loops and detours. It ends as it did, or solved if it was. `at` is a number of its
 * moves, and comes back as the same place in the new line, or as the last before it that is left.
 */
export function cutLoops(level: Level, lurd: string, at = lurd.length): { lurd: string; at: number } {
  const graph = new LineGraph(level, [{ lurd, tag: null, isOwn: true }]);
  const last = graph.lastStayOf(0);
  const legs = shortestWay(graph, 'moves', 0, graph.isSolved[last] ? NONE : last) ?? [];
  const cut = spellWay(graph, new Position(level), legs);
  if (cut.length >= lurd.length || !endAlike(level, lurd, cut)) return { lurd, at };
  if (at === lurd.length) return { lurd: cut, at: cut.length };

  const stay = countPushes(lurd.slice(0, at));
  const same = legs.findIndex(({ departure }) => graph.layout[departure] === graph.layout[stay]);
  const leg = same >= 0 ? same : legs.findLastIndex(({ departure }) => departure < stay);
  const begin = legs.slice(0, Math.max(0, leg)).reduce((moves, { walk }) => moves + walk + 1, 0);
  const walked = lurd.slice(graph.begin[stay], at);
  return { lurd: cut, at: same >= 0 && cut.startsWith(walked, begin) ? begin + walked.length : begin };
}

/** Whether a line begins with the very pushes that `opening` makes, however each walks between them. */
export function beginsWithPushesOf(level: Level, lurd: string, opening: string): boolean {
  const made = pushesOf(level, lurd);
  for (const push of pushesOf(level, opening)) if (push !== made.next().value) return false;
  return true;
}

function* pushesOf({ player, stride }: Level, lurd: string): Generator<string> {
  let square = player;
  for (const step of lurd as Iterable<Step>) {
    const [dx, dy] = vectorOf(step);
    square += dx + dy * stride;
    if (isPush(step)) yield square + step;
  }
}

function endAlike(level: Level, one: string, other: string): boolean {
  const [a, b] = [replay(level, one), replay(level, other)];
  if (a.solved) return b.solved;
  return (
    a.position.player === b.position.player &&
    a.position.boxes.every((box, square) => box === b.position.boxes[square])
  );
}
