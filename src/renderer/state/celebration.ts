import { signal } from '@preact/signals';
import type { Sound } from '../../shared/app/sound';
import { playSound } from '../shell/sound';
import { prefersReducedMotion } from '../ui/theme';

export const CELEBRATION_MILLISECONDS = 1400;

export const isCelebrating = signal(false);

export function celebrate(sound: Sound): void {
  playSound(sound);
  if (prefersReducedMotion.peek() || isCelebrating.peek()) return;
  isCelebrating.value = true;
  setTimeout(() => (isCelebrating.value = false), CELEBRATION_MILLISECONDS);
}
