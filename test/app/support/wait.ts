import { setTimeout } from 'node:timers/promises';

/** In milliseconds. Only a test that fails waits this long, so it can be generous to a slow machine. */
export const PATIENCE = Number(process.env.PATIENCE ?? 45_000);

/** Polls until `read` gives something truthy, and returns that. */
export async function until<Value>(what: string, read: () => Value | Promise<Value>, limit = PATIENCE) {
  for (const deadline = Date.now() + limit; Date.now() < deadline; await setTimeout(20)) {
    const value = await read();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${what}`);
}
