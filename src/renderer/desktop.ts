import type { Desktop } from '../shared/app/bridge';

declare global {
  interface Window {
    readonly desktop: Desktop;
  }
}

export const { desktop } = window;

let lastJobId = 0;

/** The window numbers the jobs that it starts, to tell their updates apart and to cancel them. */
export function nextJobId(): number {
  return ++lastJobId;
}
