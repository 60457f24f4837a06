import type { Desktop } from '../shared/bridge';

declare global {
  interface Window {
    readonly desktop: Desktop;
  }
}

export const { desktop } = window;
