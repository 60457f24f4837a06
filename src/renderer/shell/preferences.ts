import { signal } from '@preact/signals';
import { DEFAULT_PREFERENCES, type Preferences } from '../../shared/app/preferences';
import { desktop } from './desktop';

export const preferences = signal(DEFAULT_PREFERENCES);

export function setPreferences(changes: Partial<Preferences>): void {
  preferences.value = { ...preferences.value, ...changes };
  void desktop.setPreferences(changes);
}
