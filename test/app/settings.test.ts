import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { MAX_LOG_ENTRIES } from '../../src/shared/app/log';
import { xmlLevel, xmlPack } from '../support/boards';
import { openPopup, xdotool } from './support/display';
import { nativeTest, shows, test } from './support/fixture';

const PACK = xmlPack([xmlLevel('One', '#####|#@$.#|#####'), xmlLevel('Two', '######|#@$-.#|######')]);
const boundsOf = (app) =>
  app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds());

test('the file, level, window and preferences are there at the next start', async ({ desk }) => {
  const first = await desk.open(PACK);
  await first.press('Next', 'ctrl+l');
  await first.chooseMenuItem('pasteQuickly');
  await first.chooseMenuItem('toggleBeep');
  await first.resize(800, 600);
  await expect
    .poll(() => desk.readSettings())
    .toMatchObject({ lastLevel: 2, logVisible: true, beepSound: false, windowBounds: { width: 800 } });
  const bounds = await boundsOf(first);
  await first.quit();

  const second = await desk.launch();
  expect(await second.title()).toBe('Two – Tests – Sokoban Sharp');
  await expect.poll(() => boundsOf(second)).toEqual(bounds);
  expect(await second.page.getByRole('log').isVisible()).toBe(true);
  const items = await Promise.all(
    ['toggleLog', 'pasteQuickly', 'pasteNormally', 'toggleBeep'].map((id) => second.menuItem(id)),
  );
  expect(items.map((item) => item.checked)).toEqual([true, true, false, false]);
});

test('a window that was on a monitor that has gone comes back on screen', async ({ desk }) => {
  desk.writeSettings({ windowBounds: { x: 20_000, y: 20_000, width: 700, height: 500 } });
  const app = await desk.launch();
  const screen = await app.electron.evaluate(({ screen }) => screen.getPrimaryDisplay().bounds);
  const { x, y, width, height } = await boundsOf(app);
  expect([x + width <= screen.width, y + height <= screen.height, width]).toEqual([true, true, 700]);
});

test('a corrupt settings file is set aside, and the app starts', async ({ desk }) => {
  desk.write('data/settings.json', '{"lastLevel": 3, "last');
  const app = await desk.launch();
  await shows(app.alert, 'settings file was damaged');
  const backup = readdirSync(desk.userData).find((name) => name.startsWith('settings.damaged'));
  expect(readFileSync(join(desk.userData, backup), 'utf8')).toBe('{"lastLevel": 3, "last');
  await expect.poll(() => desk.readSettings().lastLevel).toBe(1);
});

nativeTest('the log opens from the native menu, is bounded, and shows its newest line', async ({ desk }) => {
  desk.writeSettings({ pasteDelay: 0 });
  const app = await desk.open(PACK);
  await openPopup('alt+v');
  xdotool('key', 'l', 'Return');
  await app.page.getByRole('log').waitFor();
  await app.setClipboard('uu?'.repeat(30));
  await app.press(...Array(30).fill('ctrl+v'), 'Next');
  await shows(app.log, /Level 2, “Two”\.$/);
  expect(await app.page.locator('[role=log] p').count()).toBe(MAX_LOG_ENTRIES);
  const hidden = await app.page
    .getByRole('log')
    .evaluate((log) => log.scrollHeight - log.scrollTop - log.clientHeight);
  expect(hidden).toBeLessThan(2);
});
