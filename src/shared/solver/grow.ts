import type { Meter } from './budget';

/** A longer copy: twice as long or, near the end of the memory, as long as still fits. */
export function grow(array: Int32Array, atLeast: number, meter: Meter): Int32Array {
  const fitting = Math.min(array.length * 2, Math.floor(meter.bytesLeft / 4));
  const length = Math.max(atLeast, fitting, Math.ceil(array.length * 1.1));
  meter.claim(length * 4);
  const longer = new Int32Array(length);
  longer.set(array);
  meter.release(array.byteLength);
  return longer;
}
