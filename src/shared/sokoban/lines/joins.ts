import { Queue } from '../../base/search-collections';
import type { Level } from '../level';
import { Walker } from '../paths/walk';
import type { PositionView } from '../position';
import { type Measure, replay } from '../scores';
import { type KnownLine, LineGraph } from './graph';
import { type Splice, spliceOf } from './splice';
import { BoxWatcher } from './trace';
import { costOf, type Leg, linesUsed, spellWay } from './way';

/** How the line in play can go on as a known solution does. */
export interface Join<Tag> {
  /** The solution's. */
  tag: Tag;
  /** How many of the solution's pushes come before the place where it is joined. */
  push: number;
  /** Of the whole: the moves played, and all that follow. */
  moves: number;
  pushes: number;
  /** Against that solution. Negative if the whole is longer. */
  movesSaved: number;
  pushesSaved: number;
  /** Whether the solution is the player's own, and any unfinished line that leads to it too. */
  isOwn: boolean;
  /** The whole, given the moves that were played when the join was found. */
  splice(played: string): Splice<Tag> | null;
}

/** The moves from a departure's push to the end of a solution. */
interface Rest {
  departure: number;
  moves: number;
  pushes: number;
  isOwn: boolean;
  /** The stay of the solution from whose push on that is followed to the letter. */
  joined: number;
  /** For a push of an unfinished line: what follows it. */
  next: { walk: number; rest: Rest } | null;
}

/** The positions of known lines, for asking after every move where the line in play meets them. */
export class JoinIndex<Tag> {
  readonly #graph: LineGraph<Tag>;
  readonly #by: Measure;
  readonly #watcher: BoxWatcher;
  readonly #walker: Walker;
  /** By departure of an unfinished line: its best way to a solution. */
  readonly #onward = new Map<number, Rest>();

  constructor(level: Level, lines: readonly KnownLine<Tag>[], by: Measure = 'moves') {
    this.#graph = new LineGraph(level, lines);
    this.#by = by;
    this.#watcher = new BoxWatcher(level);
    this.#walker = new Walker(level, this.#watcher.free);
    this.#leadUnfinishedOn();
  }

  /** After so many moves of forward play: a join for each solution that is met, the shortest whole first. */
  joinsAt(position: PositionView, moves: number): Join<Tag>[] {
    if (position.isSolved) return [];
    const graph = this.#graph;
    const rests = graph
      .departuresAt(this.#watcher.see(position.boxes), position)
      .flatMap((departure) => this.#restsFrom(departure));
    const exits = rests.map(({ departure }) => graph.exit[departure]);
    const walks = this.#walker.distances(position.player, exits);
    const ways = rests
      .map((rest, index) => ({ rest, walk: walks[index] }))
      .filter(({ walk }) => walk >= 0)
      .sort((a, b) => this.#compare(a.rest, b.rest, a.walk - b.walk));
    const joins = new Map<number, Join<Tag>>();
    for (const { rest, walk } of ways) {
      const line = graph.line[rest.joined];
      if (!joins.has(line)) joins.set(line, this.#joinOf(rest, walk, moves, position.pushes));
    }
    return [...joins.values()];
  }

  #joinOf(rest: Rest, walk: number, movesPlayed: number, pushesPlayed: number): Join<Tag> {
    const graph = this.#graph;
    const line = graph.line[rest.joined];
    const { tag, lurd } = graph.lines[line];
    const moves = movesPlayed + walk + rest.moves;
    const pushes = pushesPlayed + rest.pushes;
    return {
      tag,
      push: rest.joined - graph.firstStay[line],
      moves,
      pushes,
      movesSaved: lurd.length - moves,
      pushesSaved: graph.lastStayOf(line) - graph.firstStay[line] - pushes,
      isOwn: rest.isOwn,
      splice: (played) => this.#splice(played, rest, walk),
    };
  }

  #splice(played: string, rest: Rest, walk: number): Splice<Tag> | null {
    const graph = this.#graph;
    const legs: Leg[] = [];
    for (let way: Rest['next'] = { rest, walk }; way; way = way.rest.next)
      legs.push({ departure: way.rest.departure, walk: way.walk });
    const seam = spellWay(graph, replay(graph.level, played).position, legs);
    const ending = graph.lineOf(rest.joined).lurd.slice(graph.end[rest.joined] + 1);
    const used = [...linesUsed(graph, legs.slice(0, -1)), graph.line[rest.joined]];
    return spliceOf(graph, played + seam + ending, used);
  }

  #restsFrom(departure: number): Rest[] {
    const graph = this.#graph;
    if (!graph.pushOf(departure)) return [];
    const rests = graph
      .makersOf(departure)
      .filter((stay) => graph.isInSolution(stay))
      .map((joined): Rest => {
        const { lurd, isOwn } = graph.lineOf(joined);
        const pushes = graph.lastStayOf(graph.line[joined]) - joined;
        return { departure, moves: lurd.length - graph.end[joined], pushes, isOwn, joined, next: null };
      });
    const onward = this.#onward.get(departure);
    return onward ? [...rests, onward] : rests;
  }

  /** Negative if `a` is the better, though it takes `extra` moves more to get to. */
  #compare(a: Rest, b: Rest, extra = 0): number {
    return (
      costOf(this.#by, a.moves + extra - b.moves, a.pushes - b.pushes) ||
      Number(b.isOwn) - Number(a.isOwn) ||
      Number(a.next !== null) - Number(b.next !== null)
    );
  }

  /** Dijkstra's search, backwards from the solutions through the pushes of the unfinished lines. */
  #leadUnfinishedOn(): void {
    const comingTo = this.#waysIn();
    const queue = new Queue();
    const enqueue = (rest: Rest): void =>
      queue.add(rest.departure, costOf(this.#by, rest.moves, rest.pushes));
    for (const departure of comingTo.keys()) this.#restsFrom(departure).forEach(enqueue);
    while (queue.size > 0) {
      const settled = queue.take();
      const rest = this.#restsFrom(settled).reduce((a, b) => (this.#compare(b, a) < 0 ? b : a));
      for (const { departure, walk } of comingTo.get(settled) ?? []) {
        const longer: Rest = {
          departure,
          moves: 1 + walk + rest.moves,
          pushes: 1 + rest.pushes,
          isOwn: rest.isOwn && this.#graph.lineOf(departure).isOwn,
          joined: rest.joined,
          next: { walk, rest },
        };
        const known = this.#onward.get(departure);
        if (known && this.#compare(longer, known) >= 0) continue;
        this.#onward.set(departure, longer);
        enqueue(longer);
      }
      comingTo.delete(settled);
    }
  }

  /** By departure: the pushes of unfinished lines after which the player can walk to it, and how far. */
  #waysIn(): Map<number, Leg[]> {
    const graph = this.#graph;
    const comingTo = new Map<number, Leg[]>();
    const isSeen = new Uint8Array(graph.stayCount);
    for (let stay = 0; stay < graph.stayCount; stay++) {
      const departure = graph.departure[stay];
      if (isSeen[departure] || graph.isInSolution(stay) || !graph.pushOf(stay)) continue;
      isSeen[departure] = 1;
      graph.walksFrom(stay + 1, (next, walk) => {
        const known = comingTo.get(next) ?? [];
        known.push({ departure, walk });
        comingTo.set(next, known);
      });
    }
    return comingTo;
  }
}
