import type { ReadonlySignal } from '@preact/signals';
import { computed, effect, signal } from '@preact/signals';
import type { Preferences } from '../../shared/app/preferences';
import { DEFAULT_PREFERENCES } from '../../shared/app/preferences';
import { PALETTES } from '../../shared/sokoban/picture/palette';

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

const choices = signal<Pick<Preferences, 'theme' | 'animations'>>(DEFAULT_PREFERENCES);

/** The main process turns the choice of light or dark into the colour scheme, for the menus' sake. */
export const theme = computed(() => {
  const chosen = choices.value.theme;
  if (chosen === 'contrast' || (chosen === 'system' && wantsContrast.value)) return 'contrast';
  return isDark.value ? 'dark' : 'light';
});

export const palette = computed(() => PALETTES[theme.value]);
export const prefersReducedMotion = computed(() => wantsStillness.value || !choices.value.animations);

export function applyTheme(preferences: ReadonlySignal<Preferences>): void {
  preferences.subscribe((latest) => (choices.value = latest));
  effect(() => {
    const root = document.documentElement;
    root.dataset.theme = theme.value;
    root.classList.toggle('still', prefersReducedMotion.value);
    root.style.setProperty('--stage', palette.value.stage);
  });
}
