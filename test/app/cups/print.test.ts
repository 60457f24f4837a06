import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'vitest';
import { xmlLevel, xmlPack } from '../../support/boards';
import { acceptDialog, activeWindowTitle } from '../support/display';
import { shows, test } from '../support/fixture';
import { inspectPdf } from '../support/pdf';
import { until } from '../support/wait';

const OUTPUT = join(homedir(), 'PDF');
const printed = () => (existsSync(OUTPUT) ? readdirSync(OUTPUT).map((name) => join(OUTPUT, name)) : []);

test('Ctrl+P prints one page through the system dialog, and cancelling is no error', async ({ desk }) => {
  const before = printed();
  const app = await desk.open(xmlPack([xmlLevel('Paper', '########|#@-$--.#|########')]));
  await app.press('Right', 'ctrl+p');
  await expect.poll(activeWindowTitle).toBe('Print');
  await app.press('Escape');
  await expect.poll(async () => (await app.menuItem('print')).enabled).toBe(true);
  expect(await app.alert()).toBe('');

  await app.hasKeyboard();
  await app.press('ctrl+p');
  await acceptDialog('Print');
  await shows(app.status, 'Sent to the printer');
  const isWhole = (path: string) => readFileSync(path, 'latin1').trimEnd().endsWith('%%EOF');
  const path = await until('the page', () =>
    printed().find((file) => !before.includes(file) && isWhole(file)),
  );
  const page = inspectPdf(path);
  rmSync(path);
  expect(page.pages).toBe(1);
  // The paper comes out upright, with the wide board turned to lie along it.
  expect(page.coverage).toBeGreaterThan(0.75);
});
