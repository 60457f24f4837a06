import type { Level } from '../../shared/sokoban/level';
import { reportUnexpected } from '../unexpected-errors';
import type { Question, Questions, Topic } from './questions';

let worker: Worker | undefined;
let knownLevel: Level | null = null;
/** The worker answers in the order it was asked. */
const waiting: ((answer: never) => void)[] = [];

function startWorker(): Worker {
  const started = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  started.addEventListener('message', ({ data }) => waiting.shift()?.(data as never));
  started.addEventListener('error', ({ message }) => {
    // Every question can be answered with null: no warning is better than play that waits for ever.
    waiting.shift()?.(null as never);
    reportUnexpected(new Error(message));
  });
  return started;
}

/** Deadlock checks run on another thread, so that none can delay a move. */
export function ask<Name extends Topic>(
  level: Level,
  topic: Name,
  subject: Question<Name>['subject'],
): Promise<Awaited<ReturnType<Questions[Name]>>> {
  worker ??= startWorker();
  worker.postMessage({ level: level === knownLevel ? null : level, topic, subject } satisfies Question<Name>);
  knownLevel = level;
  return new Promise((resolve) => waiting.push(resolve));
}
