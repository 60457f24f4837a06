import { Queue } from '../../base/search-collections';
import { lurdOf } from '../direction';
import type { Level } from '../level';
import { Walker } from '../paths/walk';
import type { PositionView } from '../position';
import { type Measure, replay } from '../scores';
import { finish, type KnownLine, LineGraph, type Steps } from './graph';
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

/** A known line that has been among the same boxes, a walk away. */
export interface Meeting<Tag> {
  tag: Tag;
  /** How many of its pushes come before. */
  push: number;
  movesSaved: number;
  /** The part of it that is worth taking, with the walk between. The player must not have moved since. */
  spell(): string;
}

/** How many pushes are looked at in one step of building. */
const STEP = 512;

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
  /** What is left to do before it can be asked. */
  readonly building = this.#build();

  constructor(level: Level, lines: readonly KnownLine<Tag>[], by: Measure = 'moves', isDeferred = false) {
    this.#graph = new LineGraph(level, lines, true);
    this.#by = by;
    this.#watcher = new BoxWatcher(level);
    this.#walker = new Walker(level, this.#watcher.free);
    if (!isDeferred) finish(this.building);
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

  /** The lines that got to this position in fewer moves, the soonest first. Each spells its way from the start. */
  soonerAt(position: PositionView, moves: number): Meeting<Tag>[] {
    const graph = this.#graph;
    return this.#meetings(position, this.#staysAt(position), graph.entry, (stay, walk) => ({
      movesSaved: moves - graph.begin[stay] - walk,
      spell: () =>
        graph.lineOf(stay).lurd.slice(0, graph.begin[stay]) + this.#walk(graph.entry[stay], position.player),
    }));
  }

  /** The unfinished lines that took longer to make their next push from here. Each spells its way on to its end. */
  laterAt(position: PositionView, moves: number): Meeting<Tag>[] {
    const graph = this.#graph;
    const stays = this.#staysAt(position).filter((stay) => graph.pushOf(stay) && !graph.isInSolution(stay));
    return this.#meetings(position, stays, graph.exit, (stay, walk) => ({
      movesSaved: graph.end[stay] - moves - walk,
      spell: () =>
        this.#walk(position.player, graph.exit[stay]) + graph.lineOf(stay).lurd.slice(graph.end[stay]),
    }));
  }

  #staysAt(position: PositionView): number[] {
    if (position.isSolved) return [];
    return this.#graph
      .departuresAt(this.#watcher.see(position.boxes), position)
      .flatMap((departure) => this.#graph.makersOf(departure));
  }

  /** `squares` has the square of each stay that the player would walk to or from. */
  #meetings(
    { player }: PositionView,
    stays: number[],
    squares: Int32Array,
    weigh: (stay: number, walk: number) => Omit<Meeting<Tag>, 'tag' | 'push'>,
  ): Meeting<Tag>[] {
    const graph = this.#graph;
    const walks = this.#walker.distances(
      player,
      stays.map((stay) => squares[stay]),
    );
    return stays
      .flatMap((stay, index) => {
        const push = stay - graph.firstStay[graph.line[stay]];
        return walks[index] < 0 ? [] : { tag: graph.lineOf(stay).tag, push, ...weigh(stay, walks[index]) };
      })
      .filter(({ movesSaved }) => movesSaved > 0)
      .sort((a, b) => b.movesSaved - a.movesSaved);
  }

  #walk(from: number, to: number): string {
    return lurdOf(this.#walker.path(from, to) ?? []);
  }

  *#build(): Steps {
    const graph = this.#graph;
    yield* graph.filing();
    const solutions = graph.lines.filter((_, line) => graph.isSolved[graph.lastStayOf(line)]).length;
    if (solutions === 0 || solutions === graph.lines.length) return;
    yield* graph.measuring();
    yield* this.#leadUnfinishedOn();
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
  *#leadUnfinishedOn(): Steps {
    const comingTo = new Map<number, Leg[]>();
    yield* this.#findWaysIn(comingTo);
    let looked = 0;
    const queue = new Queue();
    const enqueue = (rest: Rest): void =>
      queue.add(rest.departure, costOf(this.#by, rest.moves, rest.pushes));
    for (const departure of comingTo.keys()) {
      if (++looked % STEP === 0) yield;
      this.#restsFrom(departure).forEach(enqueue);
    }
    while (queue.size > 0) {
      if (++looked % STEP === 0) yield;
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
  *#findWaysIn(comingTo: Map<number, Leg[]>): Steps {
    const graph = this.#graph;
    const isSeen = new Uint8Array(graph.stayCount);
    for (let stay = 0; stay < graph.stayCount; stay++) {
      if (stay % STEP === 0) yield;
      const departure = graph.departure[stay];
      if (isSeen[departure] || graph.isInSolution(stay) || !graph.pushOf(stay)) continue;
      isSeen[departure] = 1;
      graph.walksFrom(stay + 1, (next, walk) => {
        const known = comingTo.get(next) ?? [];
        known.push({ departure, walk });
        comingTo.set(next, known);
      });
    }
  }
}
