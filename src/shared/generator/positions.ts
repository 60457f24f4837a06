import { flood, type Squares } from './squares';

/** The numbers that a position starts with. Its boxes follow, then the rows of the player's region. */
export const FIELD = {
  /** Of the boxes alone. Two sets with one hash lose the search a position, which does no harm. */
  hash: 0,
  /** The position before it in the same hash bucket. */
  sibling: 1,
  /** The pull that led here: the position before, and the box's two squares. */
  parent: 2,
  from: 3,
  to: 4,
  boxChanges: 5,
  /** How far the boxes are from the goals. */
  spread: 6,
  boxes: 7,
} as const;

export const NONE = -1;
const FIRST_CAPACITY = 1024;

/** The positions of one search, in one array. A position is known by its first index there. */
export class Positions {
  data = new Int32Array(0);
  /** Where the next position will go. */
  end = 0;
  readonly #regionStart: number;
  readonly #length: number;
  #buckets = new Int32Array(0);
  #mask = 0;

  constructor(boxes: number, height: number) {
    this.#regionStart = FIELD.boxes + boxes;
    this.#length = this.#regionStart + height;
  }

  get count(): number {
    return this.end / this.#length;
  }

  clear(): void {
    this.end = 0;
    this.#resize(FIRST_CAPACITY);
  }

  get(position: number, field: number): number {
    return this.data[position + field] ?? 0;
  }

  canReach(position: number, square: number): boolean {
    return (this.get(position, this.#regionStart + (square >> 5)) & (1 << square)) !== 0;
  }

  /** Looking the player up in the stored regions spares a flood fill for every position that is met again. */
  find(hash: number, player: number): number {
    let position = this.#buckets[hash & this.#mask] ?? NONE;
    while (position !== NONE && !(this.get(position, FIELD.hash) === hash && this.canReach(position, player)))
      position = this.get(position, FIELD.sibling);
    return position;
  }

  /** `open` is the floor without the boxes. The caller fills in the other fields. */
  add(hash: number, player: number, open: Squares): number {
    if (this.end > this.#mask * this.#length) this.#resize((this.#mask + 1) * 4);
    const position = this.end;
    this.end += this.#length;
    this.data[position + FIELD.hash] = hash;
    this.#link(position);
    flood(open, player, this.data, position + this.#regionStart);
    return position;
  }

  #link(position: number): void {
    const bucket = this.get(position, FIELD.hash) & this.#mask;
    this.data[position + FIELD.sibling] = this.#buckets[bucket] ?? NONE;
    this.#buckets[bucket] = position;
  }

  #resize(capacity: number): void {
    if (capacity > this.#buckets.length) {
      const larger = new Int32Array(capacity * this.#length);
      larger.set(this.data);
      this.data = larger;
      this.#buckets = new Int32Array(capacity);
    }
    this.#mask = capacity - 1;
    this.#buckets.fill(NONE, 0, capacity);
    for (let position = 0; position < this.end; position += this.#length) this.#link(position);
  }
}
