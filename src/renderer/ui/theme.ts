import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { PALETTES } from '../../shared/sokoban/picture/palette';
import { preferences } from '../shell/preferences';

function follow(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => {
    matches.value = media.matches;
  });
  return matches;
}

const isDark = follow('(prefers-color-scheme: dark)');
const wantsContrast = follow('(prefers-contrast: more), (forced-colors: active)');
const wantsStillness = follow('(prefers-reduced-motion: reduce)');

/** The main process turns the choice of light or dark into the colour scheme, for the menus' sake. */
export const theme = computed(() => {
  const chosen = preferences.value.theme;
  if (chosen === 'contrast' || (chosen === 'system' && wantsContrast.value)) return 'contrast';
  return isDark.value ? 'dark' : 'light';
});

export const palette = computed(() => PALETTES[theme.value]);
export const prefersReducedMotion = computed(() => wantsStillness.value || !preferences.value.animations);

export function applyTheme(): void {
  effect(() => {
    const root = document.documentElement;
    root.dataset.theme = theme.value;
    root.classList.toggle('still', prefersReducedMotion.value);
    root.style.setProperty('--stage', palette.value.stage);
  });
}
