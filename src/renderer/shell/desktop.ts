import type { Desktop } from '../../shared/app/bridge';
import { detailsOf, messageOf } from '../../shared/base/result';

declare global {
  interface Window {
    readonly desktop: Desktop;
  }
}

export const { desktop } = window;

export function reportUnexpected(error: unknown): void {
  // If this were to fail unhandled, it would be reported for ever.
  desktop.reportUnexpected(messageOf(error), detailsOf(error)).catch(console.error);
}

export function catchUnexpectedErrors(): void {
  // An event with no error is only a notice, such as ResizeObserver's that it will finish next frame.
  window.addEventListener('error', ({ error }) => error && reportUnexpected(error));
  window.addEventListener('unhandledrejection', ({ reason }) => reportUnexpected(reason));
}
