import { expect } from 'vitest';
import { test } from './support/fixture';

test('the page has no Node, runs no inline script, goes nowhere, and cannot send the bridge nonsense', async ({
  desk,
}) => {
  const { page, electron } = await desk.launch();
  const preferences = await electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
  expect(await page.evaluate(() => [typeof require, typeof process, typeof desktop.invoke])).toEqual(
    Array(3).fill('undefined'),
  );

  const violated = await page.evaluate(
    () =>
      new Promise((done) => {
        addEventListener('securitypolicyviolation', (event) => done(event.effectiveDirective));
        document.head.append(
          Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }),
        );
      }),
  );
  expect(violated).toMatch(/^script-src/);
  expect(await page.evaluate(() => open('app://window/index.html'))).toBeNull();
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
  await expect(page.evaluate(() => desktop.setPreferences({ pasteDelay: 'soon' }))).rejects.toThrow(
    'Invalid type',
  );

  const navigation = await electron.evaluateHandle(({ BrowserWindow }) => ({
    prevented: new Promise((done) =>
      BrowserWindow.getAllWindows()[0].webContents.on('will-navigate', (event) =>
        done(event.defaultPrevented),
      ),
    ),
  }));
  await page.evaluate(() => location.assign('app://window/elsewhere.html'));
  expect(await navigation.evaluate(({ prevented }) => prevented)).toBe(true);
});
