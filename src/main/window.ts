import { join } from 'node:path';
import { BrowserWindow, nativeTheme, screen } from 'electron';
import { PRODUCT_NAME } from '../shared/words';
import { PAGE_URL } from './pages';
import { settings, updateSettings } from './settings';
import { MIN_SIZE, placeOnScreen } from './window-bounds';

const BOUNDS_SAVE_DELAY = 500;

export function createWindow(): BrowserWindow {
  const others = screen.getAllDisplays().map((display) => display.workArea);
  const window = new BrowserWindow({
    ...placeOnScreen(settings().windowBounds, [screen.getPrimaryDisplay().workArea, ...others]),
    minWidth: MIN_SIZE.width,
    minHeight: MIN_SIZE.height,
    title: PRODUCT_NAME,
    backgroundColor: backgroundColour(),
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  if (settings().windowMaximized) window.maximize();
  followTheme(window);
  rememberBounds(window);
  void window.loadURL(PAGE_URL);
  return window;
}

/** The page's own background: it shows before the first frame, and at the edge of a growing window. */
function backgroundColour(): string {
  return nativeTheme.shouldUseDarkColors ? '#17191e' : '#f3f2ee';
}

function followTheme(window: BrowserWindow): void {
  const repaint = (): void => window.setBackgroundColor(backgroundColour());
  nativeTheme.on('updated', repaint);
  window.on('closed', () => nativeTheme.off('updated', repaint));
}

function rememberBounds(window: BrowserWindow): void {
  let timer: NodeJS.Timeout | undefined;
  const save = (): void => {
    clearTimeout(timer);
    updateSettings({ windowBounds: window.getNormalBounds(), windowMaximized: window.isMaximized() });
  };
  const saveSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(save, BOUNDS_SAVE_DELAY);
  };
  window.on('resize', saveSoon).on('move', saveSoon).on('close', save);
  window.on('closed', () => clearTimeout(timer));
}
