import { effect, signal } from '@preact/signals';
import { shownPack } from '../library/open-pack';

/** In milliseconds: how long the window stays blank for the sake of its first pack. */
const PATIENCE = 200;
/** In milliseconds: from drawing a frame until it is on the screen, at worst. */
const PRESENTING = 60;

/** True until the first board is on the screen. What is not needed to play waits for that. */
export const isStarting = signal(true);

/** Waiting for it saves laying out and painting an empty window first. */
export function firstPack(): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, PATIENCE);
    effect(() => void (shownPack.value && resolve()));
  });
}

export function finishStarting(): void {
  requestAnimationFrame(() =>
    requestAnimationFrame(() => setTimeout(() => (isStarting.value = false), PRESENTING)),
  );
}
