import { signal } from '@preact/signals';
import { onTestFinished, vi } from 'vitest';
import { takeStep } from '../../src/renderer/play/board/moves';
import { PlaySession } from '../../src/renderer/play/session';
import { DEFAULT_PREFERENCES } from '../../src/shared/app/preferences';
import { NO_PROGRESS } from '../../src/shared/progress/progress';
import { stepsOf, vectorOf } from '../../src/shared/sokoban/direction';
import { levelOf, rows } from './boards';
import { inProcessJobs } from './jobs';

/**
 * What a session asks of the window, with fake timers. `heard` has what it told the player, and `jobs` replaces
 * some of the jobs, which otherwise run in this process.
 */
export function fakeWindow({ preferences = {}, jobs = {} } = {}) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const heard = { status: '', log: [], problems: [], spoken: [], sounds: [], beeps: 0 };
  const signals: AbortSignal[] = [];
  const runner = inProcessJobs(jobs);
  const services = {
    jobs: {
      run(name, input, options) {
        signals.push(options.signal);
        return runner.run(name, input, options);
      },
    },
    preferences: signal({ ...DEFAULT_PREFERENCES, ...preferences }),
    prefersReducedMotion: signal(true),
    isStarting: signal(false),
    shortcutOf: (id) => `<${id}>`,
    say: (text) => (heard.status = text),
    confirmDone: (text) => (heard.status = text),
    reportProblem: (text) => heard.problems.push(text),
    dismissProblem: () => heard.problems.splice(0),
    log: (_severity, text) => heard.log.push(text),
    announce: (_topic, text) => heard.spoken.push(text),
    playSound: (sound) => heard.sounds.push(sound),
    celebrate: (sound) => heard.sounds.push(sound),
    beep: () => heard.beeps++,
  };
  onTestFinished(() => void vi.useRealTimers());
  return { services, heard, signals };
}

/** A level in play with no window. `saved` has each progress that it saved. */
export function sessionOn(
  picture: string,
  { preferences = {}, entry = {}, progress = NO_PROGRESS, jobs = {} } = {},
) {
  const { services, heard, signals } = fakeWindow({ preferences, jobs });
  const saved = [];
  const level = { title: 'Test', board: rows(picture), maxMoves: null, solutions: [], ...entry };
  const session = new PlaySession({ entry: level, level: levelOf(picture) }, progress, services, (latest) =>
    saved.push(latest),
  );
  onTestFinished(() => session.close());
  return {
    session,
    heard,
    saved,
    /** Those that every job so far was given. */
    signals,
    prefer: (changes) => (services.preferences.value = { ...services.preferences.value, ...changes }),
    /** As the arrow keys do. In reverse play a capital is a pull. */
    play(lurd: string) {
      for (const step of stepsOf(lurd)) {
        session.beforeInput();
        takeStep(session, vectorOf(step), session.isReverse && /[LURD]/.test(step));
      }
    },
  };
}

/** Waits for jobs, and leaves the fake clock where it is. */
export async function settled(isDone: () => unknown) {
  while (!isDone()) await new Promise(setImmediate);
}

/** A job that goes on until it is called off. */
export const endless = () => new Promise(() => {});

export const failing = () => {
  throw new Error('it broke');
};
