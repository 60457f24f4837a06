import { setTimeout } from 'node:timers/promises';

/** Polls until `read` gives something truthy, and returns that. */
export async function until<Value>(what: string, read: () => Value | Promise<Value>, limit = 20_000) {
  for (const deadline = Date.now() + limit; Date.now() < deadline; await setTimeout(20)) {
    const value = await read();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${what}`);
}
