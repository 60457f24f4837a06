import { NONE } from '../../base/search-collections';
import { countPushes, isPush, type Step } from '../direction';
import type { Level } from '../level';
import { freeSquares, Walker } from '../paths/walk';
import { Trace } from './trace';

/** A solution or an unfinished line. */
export interface KnownLine<Tag> {
  /** Legal from the level's start, with capitals for the pushes. */
  lurd: string;
  tag: Tag;
  /** Using a line that is not the player's own is help. */
  isOwn: boolean;
}

/** Work that can be left between any two of its steps, each a millisecond or so, and taken up later. */
export type Steps = Generator<undefined, void>;

export function finish(steps: Steps): void {
  while (!steps.next().done);
}

/** In place of the hash, where every box starts at home: that start is not the end. */
const UNPUSHED_HOME = -1;

/**
 * Where lines meet. A line is cut into *stays*, the walks before, between and after its pushes, which are numbered
 * through all the lines. Stays among the same boxes have one *layout*. Those that begin on the same square of it
 * have one *arrival*, and those that end in the same push one *departure*. Each of the three is known by its first
 * stay. Boxes are told apart by a hash of 53 bits, so whatever is made from this has to be replayed.
 */
export class LineGraph<Tag> {
  readonly level: Level;
  /** The player's own come first, so a departure is the player's own if any of its stays is. */
  readonly lines: readonly KnownLine<Tag>[];
  readonly stayCount: number;
  /** By line, and one more: its first stay. */
  readonly firstStay: number[] = [0];
  /** By stay, as are all that follow. */
  readonly line: Int32Array;
  /** How many moves of its line are made when the walk begins, and when it ends. */
  readonly begin: Int32Array;
  readonly end: Int32Array;
  /** The player's squares then. */
  readonly entry: Int32Array;
  readonly exit: Int32Array;
  readonly isSolved: Uint8Array;
  readonly layout: Int32Array;
  readonly arrival: Int32Array;
  readonly departure: Int32Array;
  readonly #layouts = new Map<number, number>();
  /** Linked lists: of a layout's arrivals and departures, and back through the stays of a departure. */
  readonly #nextArrival: Int32Array;
  readonly #nextDeparture: Int32Array;
  readonly #lastMaker: Int32Array;
  readonly #earlierMaker: Int32Array;
  /** From `#walksAt[arrival]` on: the length of the walk to each departure of its layout, or -1. */
  readonly #walks: number[] = [];
  readonly #walksAt: Int32Array;
  #isMeasured = false;

  /** One that `isDeferred` is empty until `filing` has been gone through. */
  constructor(level: Level, lines: readonly KnownLine<Tag>[], isDeferred = false) {
    this.level = level;
    this.lines = lines.toSorted((a, b) => Number(b.isOwn) - Number(a.isOwn));
    let count = 0;
    for (const { lurd } of this.lines) {
      count += countPushes(lurd) + 1;
      this.firstStay.push(count);
    }
    this.stayCount = count;
    const column = (): Int32Array => new Int32Array(count).fill(NONE);
    this.line = column();
    this.begin = column();
    this.end = column();
    this.entry = column();
    this.exit = column();
    this.isSolved = new Uint8Array(count);
    this.layout = column();
    this.arrival = column();
    this.departure = column();
    this.#nextArrival = column();
    this.#nextDeparture = column();
    this.#lastMaker = column();
    this.#earlierMaker = column();
    this.#walksAt = column();
    if (!isDeferred) finish(this.filing());
  }

  *filing(): Steps {
    for (const line of this.lines.keys()) {
      this.#addLine(line);
      yield;
    }
  }

  /** A walk needs the board, so all are measured in one pass along the lines. Otherwise the first question does it. */
  *measuring(): Steps {
    const { level } = this;
    const atStart = freeSquares({ level, boxes: level.boxes, player: level.player });
    const free = atStart.slice();
    const walker = new Walker(level, free);
    for (const line of this.lines.keys()) {
      free.set(atStart);
      this.#measureWalks(line, free, walker);
      yield;
    }
    this.#isMeasured = true;
  }

  lineOf(stay: number): KnownLine<Tag> {
    return this.lines[this.line[stay]];
  }

  lastStayOf(line: number): number {
    return this.firstStay[line + 1] - 1;
  }

  isInSolution(stay: number): boolean {
    return this.isSolved[this.lastStayOf(this.line[stay])] === 1;
  }

  /** The letter that ends a stay, or none at the end of its line. */
  pushOf(stay: number): string {
    return this.lineOf(stay).lurd.charAt(this.end[stay]);
  }

  /** Those of the layout with this hash, if a line has been there. */
  departuresAt(boxesHash: number, state: { pushes: number; boxesOnGoals: number }): number[] {
    return this.#departuresOf(this.#layouts.get(this.#keyOf(boxesHash, state)) ?? NONE);
  }

  /** For each line that makes a departure, in their order, the last stay that does. */
  makersOf(departure: number): number[] {
    const makers: number[] = [];
    for (let stay = this.#lastMaker[departure]; stay !== NONE; stay = this.#earlierMaker[stay])
      makers.push(stay);
    return makers.reverse();
  }

  /** Calls `see` for each departure that the player can walk to from the beginning of a stay, in their order. */
  walksFrom(stay: number, see: (departure: number, length: number) => void): void {
    if (!this.#isMeasured) finish(this.measuring());
    let at = this.#walksAt[this.arrival[stay]];
    for (let next = this.layout[stay]; next !== NONE; next = this.#nextDeparture[next]) {
      const length = this.#walks[at++];
      if (length >= 0) see(next, length);
    }
  }

  #departuresOf(layout: number): number[] {
    const departures: number[] = [];
    for (let next = layout; next !== NONE; next = this.#nextDeparture[next]) departures.push(next);
    return departures;
  }

  #keyOf(boxesHash: number, { pushes, boxesOnGoals }: { pushes: number; boxesOnGoals: number }): number {
    return pushes === 0 && boxesOnGoals === this.level.boxCount ? UNPUSHED_HOME : boxesHash;
  }

  #addLine(line: number): void {
    const { lurd } = this.lines[line];
    const trace = new Trace(this.level, false);
    for (let stay = this.firstStay[line], move = 0; move <= lurd.length; stay++, move++) {
      this.line[stay] = line;
      this.begin[stay] = move;
      this.entry[stay] = trace.player;
      while (move < lurd.length && !isPush(lurd[move] as Step)) trace.enter(lurd[move++] as Step);
      this.end[stay] = move;
      this.exit[stay] = trace.player;
      this.isSolved[stay] = Number(trace.pushes > 0 && trace.boxesOnGoals === this.level.boxCount);
      this.#file(stay, this.#keyOf(trace.boxesHash, trace));
      if (move < lurd.length) trace.enter(lurd[move] as Step);
    }
  }

  #file(stay: number, key: number): void {
    const layout = this.#layouts.get(key) ?? stay;
    if (layout === stay) this.#layouts.set(key, stay);
    let arrival = layout;
    while (this.entry[arrival] !== this.entry[stay]) arrival = nextOrAdd(this.#nextArrival, arrival, stay);
    let departure = layout;
    while (this.exit[departure] !== this.exit[stay] || this.pushOf(departure) !== this.pushOf(stay))
      departure = nextOrAdd(this.#nextDeparture, departure, stay);
    this.layout[stay] = layout;
    this.arrival[stay] = arrival;
    this.departure[stay] = departure;
    const last = this.#lastMaker[departure];
    const isRepeat = last !== NONE && this.line[last] === this.line[stay];
    this.#earlierMaker[stay] = isRepeat ? this.#earlierMaker[last] : last;
    this.#lastMaker[departure] = stay;
  }

  #measureWalks(line: number, free: Uint8Array, walker: Walker): void {
    const { entry, exit } = this;
    for (let stay = this.firstStay[line]; stay <= this.lastStayOf(line); stay++) {
      if (this.begin[stay] > 0) {
        free[entry[stay]] = 1;
        free[2 * entry[stay] - exit[stay - 1]] = 0;
      }
      if (this.arrival[stay] !== stay) continue;
      this.#walksAt[stay] = this.#walks.length;
      const exits = this.#departuresOf(this.layout[stay]).map((departure) => exit[departure]);
      for (const length of walker.distances(entry[stay], exits)) this.#walks.push(length);
    }
  }
}

/** The next in a linked list, which gets `newcomer` at its end. */
function nextOrAdd(links: Int32Array, item: number, newcomer: number): number {
  if (links[item] === NONE) links[item] = newcomer;
  return links[item];
}
