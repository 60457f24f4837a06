import type { Message } from '../../src/shared/messages/message';
import { textOf } from '../../src/shared/messages/text';

/** A copy of plain data with every message in it as its text. */
export function inWords(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(inWords);
  if (!value || Object.getPrototypeOf(value) !== Object.prototype) return value;
  if (Object.hasOwn(value, 'code')) return textOf(value as Message);
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, inWords(each)]));
}
