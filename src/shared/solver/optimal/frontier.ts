import { Queue } from '../../base/queue';
import type { Meter } from '../budget';
import { grow } from '../grow';

/** The entries of one cost, as a linked list. */
export interface Bucket {
  readonly cost: number;
  head: number;
}

const ENTRY_SIZE = 4;
const BUCKET_BYTES = 120;

/** The positions that wait for a search, in buckets by cost. The newest of a bucket comes out first. */
export class Frontier {
  /** `take` leaves its entry in these three. */
  layout = 0;
  place = 0;
  trail = 0;
  readonly #meter: Meter;
  readonly #buckets = new Map<number, Bucket>();
  readonly #costs = new Queue();
  #entries: Int32Array = new Int32Array(256);
  #used = ENTRY_SIZE;
  #free = 0;

  constructor(meter: Meter) {
    this.#meter = meter;
  }

  bucketAt(cost: number): Bucket {
    let bucket = this.#buckets.get(cost);
    if (!bucket) {
      this.#meter.claim(BUCKET_BYTES);
      bucket = { cost, head: 0 };
      this.#buckets.set(cost, bucket);
      this.#costs.add(cost, cost);
    }
    return bucket;
  }

  /** Drops a bucket that was emptied, and returns the cheapest that has entries. */
  after(emptied: Bucket): Bucket | null {
    for (let bucket: Bucket | undefined = emptied; bucket; ) {
      if (bucket.head) return bucket;
      this.#buckets.delete(bucket.cost);
      this.#meter.release(BUCKET_BYTES);
      bucket = undefined;
      while (!bucket && this.#costs.size > 0) bucket = this.#buckets.get(this.#costs.take());
    }
    return null;
  }

  add(bucket: Bucket, layout: number, place: number, trail: number): void {
    const entry = this.#free || this.#extend();
    const entries = this.#entries;
    this.#free = entries[entry] ?? 0;
    entries[entry] = bucket.head;
    entries[entry + 1] = layout;
    entries[entry + 2] = place;
    entries[entry + 3] = trail;
    bucket.head = entry;
  }

  take(bucket: Bucket): void {
    const entries = this.#entries;
    const entry = bucket.head;
    bucket.head = entries[entry] ?? 0;
    this.layout = entries[entry + 1] ?? 0;
    this.place = entries[entry + 2] ?? 0;
    this.trail = entries[entry + 3] ?? 0;
    entries[entry] = this.#free;
    this.#free = entry;
  }

  #extend(): number {
    this.#used += ENTRY_SIZE;
    if (this.#used > this.#entries.length) this.#entries = grow(this.#entries, this.#used, this.#meter);
    return this.#used - ENTRY_SIZE;
  }
}
