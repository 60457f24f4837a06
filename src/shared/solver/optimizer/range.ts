import { NONE } from '../../base/search-collections';
import { isPush, type Step } from '../../sokoban/direction';
import { LineGraph } from '../../sokoban/lines/graph';
import { shortestWay, spellWay } from '../../sokoban/lines/way';
import { offsetOf } from '../../sokoban/paths/spell';
import { Position } from '../../sokoban/position';
import { replay } from '../../sokoban/scores';
import { Best } from '../optimal/best';
import type { Kept } from './sweep';

/** Counted from 1, and with both ends. */
export interface PushRange {
  from: number;
  to: number;
}

/** Some pushes of a solution as a level of their own, whose goals are where they leave the boxes. */
interface Part {
  /** Whatever improves it is offered to the whole. */
  readonly best: Best;
  /** What lies outside the part, in the whole as it is now. */
  kept(): Kept;
}

/** Null if the range is all of the solution. It begins as the best way through its own and the others' pushes. */
export function partOf(whole: Best, { from, to }: PushRange, others: readonly string[]): Part | null {
  const { level } = whole.start;
  const lurd = whole.lurd ?? '';
  const lines = [lurd, ...others].map((line) => ({ lurd: line, tag: null, isOwn: true }));
  const graph = new LineGraph(level, lines);
  const pushes = graph.lastStayOf(0);
  if (!(from >= 1 && from <= to && to <= pushes))
    throw new RangeError(`The solution has no pushes ${from} to ${to}`);
  if (from === 1 && to === pushes) return null;

  const isAtEnd = to === pushes;
  const head = lurd.slice(0, graph.begin[from - 1]);
  const tail = isAtEnd ? '' : lurd.slice(graph.end[to]);
  const oldSeam = isAtEnd ? '' : lurd.slice(graph.begin[to], graph.end[to]);
  const middle = lurd.slice(head.length, lurd.length - tail.length);
  const before = replay(level, head).position;
  const goals = replay(level, head + middle).position.boxes;
  const start = new Position({ ...level, boxes: before.boxes, player: before.player, goals });
  // The whole has a push elsewhere, so the part can do without.
  start.pushes = 1;
  const best = new Best(start, whole.by, isAtEnd ? undefined : graph.exit[to]);
  best.insist(middle);
  best.onImproved = (better) => {
    const pushed = withoutLastWalk(better);
    const walk = better.slice(pushed.length);
    // The walk to the next push stays, unless it has to begin somewhere else now.
    const seam = offsetOf(level, walk) === offsetOf(level, oldSeam) ? oldSeam : walk;
    whole.insist(head + pushed + seam + tail);
  };
  const spliced = spellWay(graph, before, shortestWay(graph, whole.by, from - 1, isAtEnd ? NONE : to) ?? []);
  best.offer(isAtEnd ? spliced : spliced.slice(0, -1));
  const kept = (): Kept => {
    const latest = whole.lurd ?? '';
    const pushed = withoutLastWalk(latest.slice(0, latest.length - tail.length));
    return { head: head.length, tail: latest.length - pushed.length };
  };
  return { best, kept };
}

function withoutLastWalk(lurd: string): string {
  let end = lurd.length;
  while (end > 0 && !isPush(lurd[end - 1] as Step)) end--;
  return lurd.slice(0, end);
}
