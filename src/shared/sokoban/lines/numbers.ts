import { MoveTree, type Run } from '../../history/move-tree';
import type { StoredHistory } from '../../history/stored';
import { type Step, stepsOf } from '../direction';
import type { LineSummary } from './summary';
import { lurdTo } from './visits';

export interface NumberedHistory extends StoredHistory {
  numbers?: {
    /** The highest so far, deleted lines included. */
    last: number;
    /** Each lies so many moves along the run with that index. */
    places: [number: number, run: number, moves: number][];
  };
}

/** A number lies on its line's last push, which outlasts the run: that goes when the walk after the push is redone. */
interface Place {
  number: number;
  lurd: string;
  /** The run that had the last of those moves, when last looked for. */
  line: Run<Step>;
}

/** The numbers that lines go by. A line gets one when it is first listed, and no other line ever has it. */
export class LineNumbers {
  readonly #lines: () => readonly Run<Step>[];
  #places: Place[];
  #last: number;

  /** `lines` are at first those of `stored`. */
  constructor(lines: () => readonly Run<Step>[], { runs, numbers }: NumberedHistory) {
    const lurds: string[] = [];
    for (const { parent, start, moves } of numbers ? runs : [])
      lurds.push((parent === null ? '' : lurds[parent].slice(0, start)) + moves);
    this.#lines = lines;
    this.#places = (numbers?.places ?? [])
      .filter(([, run]) => run < runs.length)
      .map(([number, run, moves]) => ({ number, lurd: lurds[run].slice(0, moves), line: lines()[run] }));
    this.#last = this.#places.reduce((last, { number }) => Math.max(last, number), numbers?.last ?? 0);
  }

  store(): Pick<NumberedHistory, 'numbers'> {
    if (this.#last === 0) return {};
    const indexes = new Map(this.#lines().map((line, index) => [line, index]));
    const places = this.#locate().map(({ number, lurd, line }): [number, number, number] => [
      number,
      indexes.get(line) as number,
      lurd.length,
    ]);
    return { numbers: { last: this.#last, places } };
  }

  /** For each of a history's entries. `isTaken` keeps a new line from a number that would make two names alike. */
  assign(entries: readonly LineSummary[], isTaken = (_number: number) => false): Map<Run<Step>, number> {
    const placesOn = new Map<Run<Step>, Place[]>();
    for (const place of this.#locate().toSorted((a, b) => b.lurd.length - a.lurd.length))
      placesOn.set(place.line, [...(placesOn.get(place.line) ?? []), place]);
    const byLine = new Map(entries.map((entry) => [entry.line, entry]));
    const numbers = new Map<Run<Step>, number>();
    for (const line of this.#lines()) {
      const entry = byLine.get(line);
      if (!entry || line.name !== null) continue;
      // A line that has outdone another with the same pushes is that line, as the player sees it.
      const place = [line, ...entry.variants].flatMap((each) => placesOn.get(each) ?? []).at(0);
      const number = place?.number ?? this.#next(isTaken);
      numbers.set(line, number);
      if (place?.line === line && place.lurd.length === entry.lastPush) continue;
      const moved = {
        number,
        line: holderOf(line, entry.lastPush),
        lurd: lurdTo({ line, moves: entry.lastPush }),
      };
      if (place) Object.assign(place, moved);
      else this.#places.push(moved);
    }
    return numbers;
  }

  /** Before these lines are deleted. Returns what gives their numbers back, once they are there again. */
  setAside(lines: readonly Run<Step>[]): () => void {
    const aside = this.#locate().filter(({ line }) => lines.includes(line));
    this.#places = this.#places.filter((place) => !aside.includes(place));
    return () => void this.#places.push(...aside);
  }

  #next(isTaken: (number: number) => boolean): number {
    do this.#last++;
    while (isTaken(this.#last));
    return this.#last;
  }

  /** A number whose run has gone passes to the run that has its moves, or most of them. */
  #locate(): Place[] {
    const present = new Set(this.#lines());
    const tree = new MoveTree([...present]);
    this.#places = this.#places.flatMap((place) => {
      if (present.has(place.line)) return place;
      const { holder, depth } = tree.follow(stepsOf(place.lurd));
      return holder ? { ...place, line: holder, lurd: place.lurd.slice(0, depth) } : [];
    });
    return this.#places;
  }
}

function holderOf(line: Run<Step>, moves: number): Run<Step> {
  let holder = line;
  while (holder.parent && holder.start >= moves) holder = holder.parent;
  return holder;
}
