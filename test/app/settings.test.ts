import { expect } from 'vitest';
import { MAX_LOG_ENTRIES } from '../../src/shared/app/log';
import { PALETTES } from '../../src/shared/sokoban/picture/palette';
import { xmlLevel, xmlPack } from '../support/boards';
import solutions from '../unit/levels/first-steps.solutions.json';
import { countPixels } from './support/board';
import { hasVirtualDisplay, openPopup, xdotool } from './support/display';
import { shows, test } from './support/fixture';
import type { RunningApp } from './support/running-app';

const PACK = xmlPack([xmlLevel('One', '#####|#@$.#|#####'), xmlLevel('Two', '######|#@$-.#|######')]);
const zoomOf = (app) => app.page.evaluate(() => devicePixelRatio);
const boundsOf = (app) =>
  app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds());

/** It opens from the native menu, is bounded, and shows its newest line. */
async function fillTheLog(app: RunningApp) {
  if (hasVirtualDisplay) {
    await openPopup('alt+v');
    xdotool('key', 'l', 'Return');
  } else await app.press('ctrl+l');
  await app.page.getByRole('log').waitFor();
  await app.setClipboard('uu?'.repeat(30));
  await app.press(...Array(30).fill('ctrl+v'), 'Next');
  await shows(app.log, /Level 2, “Two”\.$/);
  expect(await app.page.locator('[role=log] p').count()).toBe(MAX_LOG_ENTRIES);
  const hidden = await app.page
    .getByRole('log')
    .evaluate((log) => log.scrollHeight - log.scrollTop - log.clientHeight);
  expect(hidden).toBeLessThan(2);
}

test('the file, level, window, log and preferences are there at the next start', async ({ desk }) => {
  desk.writeSettings({ pasteDelay: 0 });
  const first = await desk.open(PACK);
  await fillTheLog(first);
  await first.prefer('Paste speed', 'Fast');
  await first.runCommand('toggleBeep');
  await first.resize(800, 600);
  await expect
    .poll(() => desk.readSettings())
    .toMatchObject({ lastLevel: 2, logVisible: true, beepSound: false, windowBounds: { width: 800 } });
  const bounds = await boundsOf(first);
  const usualZoom = await zoomOf(first);
  await first.quit();
  desk.writeSettings({ ...desk.readSettings(), theme: 'contrast', textSize: 2 });

  const second = await desk.launch();
  expect(await second.title()).toBe('Two – Tests – Sokoban Sharp');
  await expect.poll(() => boundsOf(second)).toEqual(bounds);
  expect(await second.page.getByRole('log').isVisible()).toBe(true);
  expect(await second.menuItem('toggleLog')).toMatchObject({ checked: true });
  await second.press('ctrl+comma');
  await shows(() => second.text('[aria-label="Paste speed"] :checked'), 'Fast');
  expect(await second.page.getByLabel('Beep past').isChecked()).toBe(false);
  await expect.poll(() => countPixels(second, PALETTES.contrast.box)).toBeGreaterThan(0);
  await expect.poll(() => zoomOf(second)).toBe(2 * usualZoom);
});

test('a monitor or a level that has gone gives way to the nearest, and a last level leads to the next pack', async ({
  desk,
}) => {
  desk.writeSettings({
    windowBounds: { x: 20_000, y: 20_000, width: 700, height: 500 },
    pasteDelay: 0,
    lastFile: 'bundled:first-steps.xml',
    lastLevel: 999,
  });
  const app = await desk.launch();
  const screen = await app.electron.evaluate(({ screen }) => screen.getPrimaryDisplay().bounds);
  const { x, y, width, height } = await boundsOf(app);
  expect([x + width <= screen.width, y + height <= screen.height, width]).toEqual([true, true, 700]);

  await app.paste(Object.values(solutions).at(-1));
  await shows(app.status, 'Completed');
  await app.press('Return');
  await shows(app.title, '– Morning Stroll –');
});
