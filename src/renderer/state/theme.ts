import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { PALETTES } from '../../shared/sokoban/palette';

function follow(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => {
    matches.value = media.matches;
  });
  return matches;
}

const isDark = follow('(prefers-color-scheme: dark)');

export const palette = computed(() => (isDark.value ? PALETTES.dark : PALETTES.light));
export const prefersReducedMotion = follow('(prefers-reduced-motion: reduce)');
