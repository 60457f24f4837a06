import { Worker } from 'node:worker_threads';
import { messageOf } from '../../shared/base/result';
import type { Transport } from '../../shared/jobs/runner';

export function inThreads(entry: URL | string): Transport {
  return ({ onMessage, onDeath }) => {
    const thread = new Worker(entry);
    thread.on('message', onMessage).on('messageerror', () => onMessage(null));
    thread.on('error', (error) => onDeath(messageOf(error))).on('exit', () => onDeath());
    return { send: (order) => thread.postMessage(order), end: () => thread.terminate() };
  };
}
