import type { ReadonlySignal } from '@preact/signals';
import { signal } from '@preact/signals';
import { prefersReducedMotion } from '../ui/theme';
import { celebrate } from './celebration';
import { jobs } from './jobs';
import { announce, confirmDone, dismissProblem, log, reportProblem, say } from './messages';
import { preferences } from './preferences';
import { shortcutOf } from './shortcuts';
import { playSound, synthesise } from './sound';

/** In milliseconds: from drawing a frame until it is on the screen, at worst. */
const PRESENTING = 60;

const starting = signal(true);

/** True until the first board is on the screen. What is not needed to play waits for that. */
export const isStarting: ReadonlySignal<boolean> = starting;

export function finishStarting(then: () => void): void {
  const finish = (): void => {
    starting.value = false;
    then();
  };
  requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(finish, PRESENTING)));
}

/** All that a session may ask of the window. A session imports only the type, and so runs without one. */
export const SERVICES = {
  jobs,
  preferences,
  prefersReducedMotion,
  isStarting,
  shortcutOf,
  say,
  confirmDone,
  reportProblem,
  dismissProblem,
  log,
  announce,
  playSound,
  beep: synthesise,
  celebrate,
};

export type Services = typeof SERVICES;
