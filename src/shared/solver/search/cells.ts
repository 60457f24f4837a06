import { Queue } from '../../sokoban/paths/queue';

/** The nodes whose features agree, queued by their best untried move. */
export class Cell {
  readonly queue = new Queue();
  /** The best score of a node in it. */
  score = 0;
}

/** Shares the turns between the cells of the feature space: every other one goes to the best. */
export class Cells {
  readonly all: Cell[] = [];
  readonly #numbers = new Map<number, number>();
  #next = 0;
  #turns = 0;
  #best: Cell | null = null;

  /** The number of the cell for `key`. A new one is served next. */
  admit(key: number, score: number): number {
    let number = this.#numbers.get(key);
    if (number === undefined) {
      number = this.all.push(new Cell()) - 1;
      this.#numbers.set(key, number);
      this.#next = number;
    }
    const cell = this.all[number] as Cell;
    cell.score = Math.max(cell.score, score);
    if (this.#best && cell.score > this.#best.score) this.#best = cell;
    return number;
  }

  /** The cell whose turn it is, or null if all are empty. */
  choose(): Cell | null {
    const { all } = this;
    if (++this.#turns % 2 === 0) {
      if (!this.#best?.queue.size) this.#best = this.#findBest();
      return this.#best;
    }
    for (let tried = 0; tried < all.length; tried++) {
      const cell = all[this.#next] as Cell;
      this.#next = (this.#next + 1) % all.length;
      if (cell.queue.size > 0) return cell;
    }
    return null;
  }

  #findBest(): Cell | null {
    let best: Cell | null = null;
    for (const cell of this.all) if (cell.queue.size > 0 && (!best || cell.score > best.score)) best = cell;
    return best;
  }
}
