import { join } from 'node:path';
import { app, BrowserWindow, screen } from 'electron';
import icon from '../../../build/icons/256x256.png?asset';
import { PRODUCT_NAME } from '../../shared/base/words';
import { settings } from '../settings/settings';
import { backgroundColour, keepUpAppearance } from './appearance';
import { platform } from './platform';
import { guardClosing } from './quitting';
import { keepPageAlive } from './recovery';
import { MIN_SIZE, placeOnScreen } from './window-bounds';

const BOUNDS_SAVE_DELAY = 500;

let current: BrowserWindow | null = null;
let announceClosed = (): void => {};

/** Brings the one window to the front, opening it if there is none. */
export function showWindow(): void {
  if (current) {
    if (current.isMinimized()) current.restore();
    if (!current.isFocused()) current.show();
    return;
  }
  current = createWindow().on('closed', () => {
    current = null;
    // A hidden window that is printing must not keep the app alive.
    if (platform === 'mac') announceClosed();
    else app.quit();
  });
}

/** Only macOS carries on after that. */
export function onWindowClosed(listener: () => void): void {
  announceClosed = listener;
}

function createWindow(): BrowserWindow {
  const others = screen.getAllDisplays().map((display) => display.workArea);
  const window = new BrowserWindow({
    ...placeOnScreen(settings.values.windowBounds, [screen.getPrimaryDisplay().workArea, ...others]),
    minWidth: MIN_SIZE.width,
    minHeight: MIN_SIZE.height,
    title: PRODUCT_NAME,
    icon,
    backgroundColor: backgroundColour(),
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  if (settings.values.windowMaximized) window.maximize();
  keepUpAppearance(window);
  rememberBounds(window);
  guardClosing(window);
  keepPageAlive(window);
  return window;
}

function rememberBounds(window: BrowserWindow): void {
  let timer: NodeJS.Timeout | undefined;
  const save = (): void => {
    clearTimeout(timer);
    settings.update({ windowBounds: window.getNormalBounds(), windowMaximized: window.isMaximized() });
  };
  const saveSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(save, BOUNDS_SAVE_DELAY);
  };
  window.on('resize', saveSoon).on('move', saveSoon).on('close', save);
  window.on('closed', () => clearTimeout(timer));
}
