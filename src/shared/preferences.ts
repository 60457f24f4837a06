export const PANEL_TABS = ['levels', 'solutions'] as const;
export type PanelTab = (typeof PANEL_TABS)[number];

/** What the player can choose. The main process stores it. */
export interface Preferences {
  logVisible: boolean;
  /** Milliseconds for each pasted move; 0 plays them all at once. */
  pasteDelay: number;
  beepSound: boolean;
  paper: 'A4' | 'Letter';
  panelVisible: boolean;
  panelTab: PanelTab;
}

export const DEFAULT_PREFERENCES: Preferences = {
  logVisible: false,
  pasteDelay: 100,
  beepSound: true,
  paper: 'A4',
  panelVisible: true,
  panelTab: 'levels',
};
