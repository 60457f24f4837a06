import type { ReadonlySignal } from '@preact/signals';
import { signal } from '@preact/signals';
import type { Preferences } from '../../shared/app/preferences';
import { DEFAULT_PREFERENCES } from '../../shared/app/preferences';
import { desktop } from './desktop';

const current = signal(DEFAULT_PREFERENCES);

export const preferences: ReadonlySignal<Preferences> = current;

export function adoptStoredPreferences(stored: Preferences): void {
  current.value = stored;
}

export function setPreferences(changes: Partial<Preferences>): void {
  current.value = { ...current.peek(), ...changes };
  void desktop.setPreferences(changes);
}
