/** What the player can choose. The main process stores it. */
export interface Preferences {
  logVisible: boolean;
  /** Milliseconds for each pasted move; 0 plays them all at once. */
  pasteDelay: number;
  beepSound: boolean;
  paper: 'A4' | 'Letter';
}

export const DEFAULT_PREFERENCES: Preferences = {
  logVisible: false,
  pasteDelay: 100,
  beepSound: true,
  paper: 'A4',
};
