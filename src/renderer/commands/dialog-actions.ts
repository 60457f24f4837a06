import type { Actions } from '../shell/modes';
import { openDialog } from '../state/dialog';

/** These work whatever has the window. */
export const DIALOG_ACTIONS = {
  preferences: { run: () => (openDialog.value = 'preferences') },
  showKeys: { run: () => (openDialog.value = 'keys') },
  about: { run: () => (openDialog.value = 'about') },
} satisfies Actions;
