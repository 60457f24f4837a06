import { DIRECTIONS } from '../../sokoban/direction';
import { type Cells, NO_CELL } from '../optimal/layouts';

/** Before the first move. */
export const NO_HEADING = -1;
const NEVER = 2 ** 30;

/** Shortest walks to the boxes and, of those, the ones with the fewest player lines, counting the moves on either side. */
export class StraightWalks {
  readonly #next: Int32Array;
  readonly #boxes: Uint8Array;
  readonly #found: Int32Array;
  #foundCount = 0;
  /** By cell: one more than the length of the walk, or 0 if there is none. */
  readonly #depth: Int32Array;
  /** By `cell * 4 + direction`: the fewest lines begun on a shortest walk that arrives heading that way. */
  readonly #lines: Int32Array;

  /** `boxes` is by cell, and may change between searches. */
  constructor({ next }: Cells, boxes: Uint8Array) {
    this.#next = next;
    this.#boxes = boxes;
    this.#found = new Int32Array(boxes.length);
    this.#depth = new Int32Array(boxes.length);
    this.#lines = new Int32Array(next.length);
  }

  /** Calls `meet` for each side of a box within `most` steps, with the lines that the walk and the push would add. */
  spread(
    start: number,
    heading: number,
    most: number,
    meet?: (box: number, direction: number, walk: number, lines: number) => void,
  ): void {
    const depth = this.#depth;
    for (let index = 0; index < this.#foundCount; index++) depth[this.#found[index]] = 0;
    this.#foundCount = 0;
    this.#find(start, 1);
    if (heading !== NO_HEADING) this.#lines[start * 4 + heading] = 0;
    for (let index = 0; index < this.#foundCount; index++) {
      const cell = this.#found[index];
      const afterTurn = (index === 0 ? 0 : this.#lines[cell * 4 + this.#bestHeading(cell)]) + 1;
      for (let direction = 0; direction < 4; direction++) {
        const ahead = this.#next[cell * 4 + direction];
        if (ahead === NO_CELL) continue;
        const lines = Math.min(this.#lines[cell * 4 + direction], afterTurn);
        if (this.#boxes[ahead]) meet?.(ahead, direction, depth[cell] - 1, lines);
        else if (depth[cell] <= most) {
          if (!depth[ahead]) this.#find(ahead, depth[cell] + 1);
          if (depth[ahead] > depth[cell]) this.#lines[ahead * 4 + direction] = lines;
        }
      }
    }
  }

  /** The walk of the last search that ends before that push. */
  walkTo(box: number, direction: number): string {
    let walk = '';
    let heading = direction;
    for (let cell = this.#behind(box, heading); this.#depth[cell] > 1; cell = this.#behind(cell, heading)) {
      const best = this.#bestHeading(cell);
      if (this.#lines[cell * 4 + heading] > this.#lines[cell * 4 + best]) heading = best;
      walk = DIRECTIONS[heading] + walk;
    }
    return walk;
  }

  #find(cell: number, depth: number): void {
    this.#found[this.#foundCount++] = cell;
    this.#depth[cell] = depth;
    for (let heading = 0; heading < 4; heading++) this.#lines[cell * 4 + heading] = NEVER;
  }

  #bestHeading(cell: number): number {
    let best = 0;
    for (let heading = 1; heading < 4; heading++)
      if (this.#lines[cell * 4 + heading] < this.#lines[cell * 4 + best]) best = heading;
    return best;
  }

  #behind(cell: number, heading: number): number {
    return this.#next[cell * 4 + (heading ^ 2)];
  }
}
