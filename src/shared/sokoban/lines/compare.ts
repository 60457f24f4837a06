import { NONE } from '../../base/search-collections';
import type { Level } from '../level';
import { offsetOf, Speller } from '../paths/spell';
import { Position } from '../position';
import { solutionOf } from '../scores';
import { LineGraph } from './graph';
import { bestIn, type Counted, counted, type Splice } from './splice';

export type SideName = 'a' | 'b';

/** One solution's part of a section. */
export interface Side extends Counted {
  /** How many moves and pushes of its solution come before it. */
  movesBefore: number;
  pushesBefore: number;
  /** The player's square as it begins. */
  player: number;
}

/** Both sides lead from one shared position to the next. */
export interface Section {
  a: Side;
  b: Side;
  differs: boolean;
}

export interface Comparison {
  a: Counted;
  b: Counted;
  /** The sides of each name join up to that solution. */
  sections: Section[];
  /** The best of both, by moves and then pushes. */
  spliced: Splice<SideName>;
}

/** Null unless both are solutions. */
export function compareSolutions(level: Level, lettersA: string, lettersB: string): Comparison | null {
  const [a, b] = [solutionOf(level, lettersA), solutionOf(level, lettersB)];
  if (a === null || b === null) return null;
  const graph = new LineGraph<SideName>(level, [
    { lurd: a, tag: 'a', isOwn: true },
    { lurd: b, tag: 'b', isOwn: true },
  ]);
  const spliced = bestIn(graph, 'moves');
  return spliced && { a: counted(a), b: counted(b), sections: sectionsOf(graph), spliced };
}

/** The solution that takes each section from the side named for it, or else from `a`. Walks are found anew at the seams. */
export function takeSides(
  level: Level,
  sections: readonly Section[],
  sides: readonly SideName[],
): Counted | null {
  const speller = new Speller(new Position(level));
  for (const [index, section] of sections.entries()) {
    const { lurd, player } = section[sides.at(index) ?? 'a'];
    const walk = speller.position.player === player ? '' : lurd.slice(0, lurd.search(/[A-Z]|$/));
    speller.walkTo(player + offsetOf(level, walk));
    speller.play(lurd.slice(walk.length));
  }
  return speller.position.isSolved ? counted(speller.lurd) : null;
}

/** A place in a line. */
interface Cut {
  stay: number;
  move: number;
  player: number;
}

function sectionsOf(graph: LineGraph<SideName>): Section[] {
  const { entry, exit, begin, end, firstStay } = graph;
  const before = (stay: number): Cut => ({ stay, move: begin[stay], player: entry[stay] });
  const after = (stay: number): Cut => ({ stay, move: end[stay], player: exit[stay] });
  const textOf = (from: Cut, to: Cut): string => graph.lineOf(from.stay).lurd.slice(from.move, to.move);
  const sideOf = (from: Cut, to: Cut): Side => ({
    ...counted(textOf(from, to)),
    movesBefore: from.move,
    pushesBefore: from.stay - firstStay[graph.line[from.stay]],
    player: from.player,
  });

  const spans: { from: Cut[]; to: Cut[]; differs: boolean }[] = [];
  let from = [before(0), before(firstStay[1])];
  const cutAt = (to: Cut[]): void => {
    const differs = textOf(from[0], to[0]) !== textOf(from[1], to[1]);
    const last = spans.at(-1);
    if (last && !last.differs && !differs) last.to = to;
    else spans.push({ from, to, differs });
    from = to;
  };
  for (const [indexA, indexB] of lineUp(innerPositions(graph, 0), innerPositions(graph, 1))) {
    const [a, b] = [1 + indexA, firstStay[1] + 1 + indexB];
    // If it can, a section ends with both players on one square, so that its gain is all its own.
    cutAt([a, b].map(entry[a] !== entry[b] && exit[a] === exit[b] ? after : before));
  }
  cutAt([after(graph.lastStayOf(0)), after(graph.lastStayOf(1))]);
  return spans.map(({ from, to, differs }) => ({
    a: sideOf(from[0], to[0]),
    b: sideOf(from[1], to[1]),
    differs,
  }));
}

/** For each stay but the first and the last: the first departure within a walk, which stands for its position. */
function innerPositions(graph: LineGraph<unknown>, line: number): number[] {
  const positions: number[] = [];
  for (let stay = graph.firstStay[line] + 1; stay < graph.lastStayOf(line); stay++) {
    let first = stay;
    graph.walksFrom(stay, (departure) => (first = Math.min(first, departure)));
    positions.push(first);
  }
  return positions;
}

/** Trying every pair of visits to a position would take quadratic time. */
const MOST_PARTNERS = 16;

/**
 * The indexes of a longest common subsequence, by Hunt and Szymanski's method. Where an item repeats very often,
 * its tenth time in `a` is tried only with those around its tenth in `b`.
 */
function lineUp(a: readonly number[], b: readonly number[]): [number, number][] {
  const places = new Map<number, number[]>();
  for (const [indexB, item] of b.entries()) {
    const known = places.get(item) ?? [];
    known.push(indexB);
    places.set(item, known);
  }
  const timesSeen = new Map<number, number>();
  /** By length: the lowest index in `b` at which a subsequence can end, and its last link. */
  const ends: number[] = [];
  const lastLinks: number[] = [];
  /** In threes: both indexes, and the link before. */
  const links: number[] = [];
  for (const [indexA, item] of a.entries()) {
    const partners = places.get(item) ?? [];
    const times = timesSeen.get(item) ?? 0;
    timesSeen.set(item, times + 1);
    const first = Math.max(0, Math.min(times - MOST_PARTNERS / 2, partners.length - MOST_PARTNERS));
    for (const indexB of partners.slice(first, first + MOST_PARTNERS).reverse()) {
      const length = countBelow(ends, indexB);
      if (ends[length] === indexB) continue;
      ends[length] = indexB;
      lastLinks[length] = links.push(indexA, indexB, length > 0 ? lastLinks[length - 1] : NONE) - 3;
    }
  }
  const pairs: [number, number][] = [];
  for (let link = lastLinks.at(-1) ?? NONE; link !== NONE; link = links[link + 2])
    pairs.push([links[link], links[link + 1]]);
  return pairs.reverse();
}

function countBelow(rising: readonly number[], value: number): number {
  let [low, high] = [0, rising.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (rising[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
