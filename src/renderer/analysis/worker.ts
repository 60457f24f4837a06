import { DeadlockDetector } from '../../shared/sokoban/deadlocks/detector';
import { lastSafeMove } from '../../shared/sokoban/deadlocks/last-safe';
import { stepsOf } from '../../shared/sokoban/direction';
import type { Level } from '../../shared/sokoban/level';
import type { Question, Questions } from './questions';

function answersFor(level: Level): Questions {
  const detector = new DeadlockDetector(level);
  return {
    deadlock: (position) => detector.check(position),
    lastSafeMove: (lurd) => lastSafeMove(level, detector, stepsOf(lurd)),
  };
}

let answers: Questions | undefined;

addEventListener('message', ({ data: { level, topic, subject } }: MessageEvent<Question>) => {
  if (level) answers = answersFor(level);
  postMessage(answers?.[topic](subject as never));
});
