import { NONE, Queue } from '../../base/search-collections';
import { Speller } from '../paths/spell';
import type { PositionView } from '../position';
import type { Measure } from '../scores';
import type { LineGraph } from './graph';

/** A part of a way through the lines: a shortest walk to a departure, and its push. */
export interface Leg {
  departure: number;
  walk: number;
}

/** More than the moves of any way. */
const RANGE = 2 ** 26;

/** Orders by the measure, and ties by the other one. Costs can be added. */
export function costOf(by: Measure, moves: number, pushes: number): number {
  return by === 'moves' ? moves * RANGE + pushes : pushes * RANGE + moves;
}

/**
 * Dijkstra's search from the beginning of stay `from`, until the departure of stay `to` is made or, without one,
 * until the level is solved. Of equal ways it takes one with the fewest pushes that are not the player's own.
 */
export function shortestWay(graph: LineGraph<unknown>, by: Measure, from = 0, to = NONE): Leg[] | null {
  const goal = graph.stayCount;
  const start = graph.arrival[from];
  const lastDeparture = to === NONE ? NONE : graph.departure[to];
  const costs = new Float64Array(goal + 1).fill(Number.POSITIVE_INFINITY);
  const [borrowed, cameFrom, departures, walks] = Array.from({ length: 4 }, () => new Int32Array(goal + 1));
  const isSettled = new Uint8Array(goal + 1);
  const queue = new Queue();
  let here = start;
  const tryLeg = (departure: number, walk: number): void => {
    const pushes = graph.pushOf(departure).length;
    if (pushes === 0 && departure !== lastDeparture) return;
    const isLast = to === NONE ? graph.isSolved[departure + 1] : departure === lastDeparture;
    const next = isLast ? goal : graph.arrival[departure + 1];
    const cost = costs[here] + costOf(by, walk + pushes, pushes);
    const debt = borrowed[here] + Number(!graph.lineOf(departure).isOwn);
    if ((cost - costs[next] || debt - borrowed[next]) >= 0) return;
    costs[next] = cost;
    borrowed[next] = debt;
    cameFrom[next] = here;
    departures[next] = departure;
    walks[next] = walk;
    queue.add(next, cost);
  };
  costs[start] = 0;
  for (; here !== goal; here = queue.take()) {
    if (!isSettled[here]) graph.walksFrom(here, tryLeg);
    isSettled[here] = 1;
    if (queue.size === 0) return null;
  }
  const legs: Leg[] = [];
  for (let at = goal; at !== start; at = cameFrom[at])
    legs.push({ departure: departures[at], walk: walks[at] });
  return legs.reverse();
}

/** A walk is as one of the lines made it, unless that began elsewhere or was longer. */
export function spellWay(graph: LineGraph<unknown>, start: PositionView, legs: readonly Leg[]): string {
  const { entry, begin, end } = graph;
  const speller = new Speller(start);
  for (const { departure, walk } of legs) {
    const fits = (stay: number): boolean =>
      entry[stay] === speller.position.player && end[stay] - begin[stay] === walk;
    const stay = fits(departure) ? departure : graph.makersOf(departure).find(fits);
    if (stay === undefined) speller.walkTo(graph.exit[departure]);
    else speller.play(graph.lineOf(stay).lurd.slice(begin[stay], end[stay]));
    speller.play(graph.pushOf(departure));
  }
  return speller.lurd;
}

/** Few lines that between them make all these pushes, in the order of use. The player's own, if those suffice. */
export function linesUsed(graph: LineGraph<unknown>, legs: readonly Leg[]): number[] {
  const isAllOwn = legs.every(({ departure }) => graph.lineOf(departure).isOwn);
  const runs: number[][] = [];
  for (const { departure } of legs) {
    const makers = graph
      .makersOf(departure)
      .map((stay) => graph.line[stay])
      .filter((line) => graph.lines[line].isOwn || !isAllOwn);
    const goingOn = runs.at(-1)?.filter((line) => makers.includes(line)) ?? [];
    if (goingOn.length > 0) runs.pop();
    runs.push(goingOn.length > 0 ? goingOn : makers);
  }
  const used = new Set<number>();
  for (const run of runs) if (!run.some((line) => used.has(line))) used.add(run[0]);
  return [...used];
}
