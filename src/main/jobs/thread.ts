import { type ResourceLimits, Worker } from 'node:worker_threads';
import { messageOf } from '../../shared/base/result';
import type { Transport } from '../../shared/jobs/runner';

export function inThreads(entry: URL | string, resourceLimits?: ResourceLimits): Transport {
  return ({ onMessage, onDeath }) => {
    const thread = new Worker(entry, { resourceLimits });
    thread.on('message', onMessage).on('messageerror', () => onMessage(null));
    thread.on('error', (error) => onDeath(messageOf(error))).on('exit', () => onDeath());
    return { send: (order) => thread.postMessage(order), end: () => thread.terminate() };
  };
}

/** electron.vite.config.ts builds it beside the command line and the utility process's script. */
export const SEARCH_WORKER = 'search-worker.js';

/** A search keeps what lasts in typed arrays, so a small heap for new objects is enough. */
export function inSearchThreads(entry: URL): Transport {
  return inThreads(entry, { maxYoungGenerationSizeMb: 12 });
}
