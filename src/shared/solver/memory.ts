import type { Meter } from './budget';

/** An array that was outgrown or dropped lingers until it is collected, so each is charged at more than its size. */
const OVERHEAD = 1.5;

/** The memory that one owner has claimed, so that it can be given back at once. */
export class Memory {
  bytes = 0;
  readonly #meter: Meter;

  constructor(meter: Meter) {
    this.#meter = meter;
  }

  claim(bytes: number): void {
    this.#meter.claim(bytes * OVERHEAD);
    this.bytes += bytes * OVERHEAD;
  }

  /** `array`, or a longer copy of it, with at least `length` elements. */
  fit<T extends Int32Array | Float64Array>(array: T, length: number): T {
    if (length <= array.length) return array;
    const newLength = Math.max(length, Math.ceil(array.length * 1.5), 256);
    this.claim((newLength - array.length) * array.BYTES_PER_ELEMENT);
    const longer = array instanceof Int32Array ? new Int32Array(newLength) : new Float64Array(newLength);
    longer.set(array);
    return longer as T;
  }

  release(): void {
    this.#meter.release(this.bytes);
    this.bytes = 0;
  }
}
