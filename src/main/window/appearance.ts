import { type BrowserWindow, nativeTheme } from 'electron';
import { PALETTES } from '../../shared/sokoban/picture/palette';
import { settings } from '../settings/settings';

/** The menus and the system's dialogs follow it too. The page adds what high contrast needs. */
export function applyTheme(): void {
  const { theme } = settings.values;
  nativeTheme.themeSource = theme === 'contrast' ? 'dark' : theme;
}

export function applyTextSize(window: BrowserWindow): void {
  window.webContents.setZoomFactor(settings.values.textSize);
}

/** The page's own background: it shows before the first frame, and at the edge of a growing window. */
export function backgroundColour(): string {
  if (settings.values.theme === 'contrast') return PALETTES.contrast.stage;
  return (nativeTheme.shouldUseDarkColors ? PALETTES.dark : PALETTES.light).stage;
}

export function keepUpAppearance(window: BrowserWindow): void {
  const repaint = (): void => window.setBackgroundColor(backgroundColour());
  nativeTheme.on('updated', repaint);
  window.on('closed', () => nativeTheme.off('updated', repaint));
  // Chromium remembers a zoom of its own for the page, which may be out of date.
  window.webContents.on('did-navigate', () => applyTextSize(window));
}
