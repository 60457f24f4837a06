import { signal } from '@preact/signals';
import type { Found, FoundLevel, LevelQuery } from '../../../shared/library/shelf';

export const PAGE_SIZE = 60;

export type FindLevels = (query: LevelQuery, start: number, count: number) => Promise<Found>;

/** The levels that one search finds, of which only the pages in sight are here. */
export class Pages {
  readonly query: LevelQuery;
  readonly #find: FindLevels;
  readonly #pages = signal<ReadonlyMap<number, FoundLevel[]>>(new Map());
  #total = 0;
  #wanted: number[] = [];
  #fetching: Promise<void> | null = null;

  constructor(query: LevelQuery, find: FindLevels) {
    this.query = query;
    this.#find = find;
  }

  /** As the first answer gave it. A change to the library brings new `Pages`. */
  get total(): number {
    return this.#total;
  }

  /** Undefined until its page has come. */
  at(index: number): FoundLevel | undefined {
    return this.#pages.value.get(Math.floor(index / PAGE_SIZE))?.[index % PAGE_SIZE];
  }

  /** Resolves once these levels are here, or those that were asked for later. */
  load(first: number, last: number): Promise<void> {
    const [from, to] = [Math.floor(Math.max(0, first) / PAGE_SIZE), Math.floor(last / PAGE_SIZE)];
    this.#wanted = Array.from({ length: to - from + 1 }, (_, offset) => from + offset);
    if (this.#missing !== undefined) this.#fetching ??= this.#fetch();
    return this.#fetching ?? Promise.resolve();
  }

  get #missing(): number | undefined {
    return this.#wanted.find((page) => !this.#pages.peek().has(page));
  }

  /** One page at a time, so that a long scroll asks for none of those that it has passed. */
  async #fetch(): Promise<void> {
    try {
      for (let page = this.#missing; page !== undefined; page = this.#missing) {
        const { total, levels } = await this.#find(this.query, page * PAGE_SIZE, PAGE_SIZE);
        if (this.#pages.peek().size === 0) this.#total = total;
        const isNear = (other: number): boolean => this.#wanted.some((each) => Math.abs(each - other) <= 2);
        this.#pages.value = new Map([
          ...[...this.#pages.peek()].filter(([other]) => isNear(other)),
          [page, levels],
        ]);
      }
    } finally {
      this.#fetching = null;
    }
  }
}
