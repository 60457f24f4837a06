import { DeadlockDetector, lastSafeMove } from '../../shared/sokoban/deadlocks/detector';
import { stepsOf } from '../../shared/sokoban/direction';
import type { Level } from '../../shared/sokoban/level';
import type { Question, Questions } from './questions';

/** This thread shares the window's process, so it stays small. */
const MEGABYTES = 48;

function answersFor(level: Level): Questions {
  const detector = new DeadlockDetector(level);
  return {
    deadlock: (position) => detector.check(position),
    lastSafeMove: (lurd) => lastSafeMove(level, detector, stepsOf(lurd)),
    search: async (request) =>
      (await import('../../shared/solver/hints/search')).runSearch(level, request, undefined, {
        megabytes: MEGABYTES,
      }),
  };
}

let answers: Questions | undefined;
/** Answers go in the order of the questions, also while the solver is being loaded. */
let answered = Promise.resolve();

addEventListener('message', ({ data: { level, topic, subject } }: MessageEvent<Question>) => {
  answered = answered
    .then(async () => {
      if (level) answers = answersFor(level);
      postMessage(await answers?.[topic](subject as never));
    })
    .catch(reportError);
});
