import { Queue } from '../../base/queue';

/** Of this many turns, all but one go to the best cell. */
const ROUND = 3;

/** The nodes whose features agree, queued by their best untried move. */
class Cell {
  readonly queue = new Queue();
  /** The best score of a node in it. */
  score = 0;
  /** How often it has been served other than as the best. */
  turns = 0;
  isWaiting = false;
}

/**
 * Shares the turns between the cells of the feature space. Those that the best cell does not get go to the one
 * that has had the fewest, so that a new cell soon shows what it is worth.
 */
export class Cells {
  readonly #scoreLimit: number;
  readonly #all: Cell[] = [];
  readonly #numbers = new Map<number, number>();
  readonly #waiting = new Queue();
  #turns = 0;
  #best: Cell | null = null;

  constructor(scoreLimit: number) {
    this.#scoreLimit = scoreLimit;
  }

  queueOf(number: number): Queue {
    return (this.#all[number] as Cell).queue;
  }

  /** The number of the cell for `key`, which is about to get a node with that score. */
  admit(key: number, score: number): number {
    const number = this.#numbers.get(key) ?? this.#all.push(new Cell()) - 1;
    this.#numbers.set(key, number);
    const cell = this.#all[number] as Cell;
    cell.score = Math.max(cell.score, score);
    if (!cell.isWaiting) this.#wait(cell, number);
    if (this.#best && cell.score > this.#best.score) this.#best = cell;
    return number;
  }

  /** The queue of the cell whose turn it is, or null if all are empty. */
  choose(): Queue | null {
    const cell = ++this.#turns % ROUND === 0 ? this.#takeLeastServed() : this.#findBest();
    return cell?.queue ?? null;
  }

  #wait(cell: Cell, number: number): void {
    cell.isWaiting = true;
    this.#waiting.add(number, cell.turns - cell.score / this.#scoreLimit);
  }

  #takeLeastServed(): Cell | null {
    while (this.#waiting.size > 0) {
      const number = this.#waiting.take();
      const cell = this.#all[number] as Cell;
      cell.isWaiting = false;
      if (cell.queue.size === 0) continue;
      cell.turns++;
      this.#wait(cell, number);
      return cell;
    }
    return null;
  }

  #findBest(): Cell | null {
    if (this.#best?.queue.size) return this.#best;
    let best: Cell | null = null;
    for (const cell of this.#all) if (cell.queue.size > 0 && (!best || cell.score > best.score)) best = cell;
    this.#best = best;
    return best;
  }
}
