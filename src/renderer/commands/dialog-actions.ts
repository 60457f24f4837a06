import { openDialog } from '../state/dialog';
import type { Actions } from '../state/mode';

/** These work whatever has the window. */
export const DIALOG_ACTIONS = {
  preferences: { run: () => (openDialog.value = 'preferences') },
  showKeys: { run: () => (openDialog.value = 'keys') },
  about: { run: () => (openDialog.value = 'about') },
} satisfies Actions;
