import { signal } from '@preact/signals';
import type { PanelTab } from '../../shared/app/preferences';
import { setPreferences } from '../shell/preferences';

export type HistorySection = 'Lines' | 'Bookmarks' | 'Note';

export const historySection = signal<HistorySection>('Lines');
/** A selector for what in the panel should take the keys, once it is drawn. */
export const wantedFocus = signal<string | null>(null);

export function showTab(panelTab: PanelTab, focus = '[data-takes-keys]'): void {
  setPreferences({ panelTab, panelVisible: true });
  wantedFocus.value = focus;
}

export function showHistory(section: HistorySection): void {
  historySection.value = section;
  showTab('history');
}
