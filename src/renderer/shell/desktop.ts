import type { Desktop } from '../../shared/app/bridge';

declare global {
  interface Window {
    readonly desktop: Desktop;
  }
}

export const { desktop } = window;
