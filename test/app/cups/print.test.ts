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

async function takePrinted(before: string[]) {
  const isWhole = (path: string) => readFileSync(path, 'latin1').trimEnd().endsWith('%%EOF');
  const path = await until('the page', () =>
    printed().find((file) => !before.includes(file) && isWhole(file)),
  );
  const pdf = inspectPdf(path);
  rmSync(path);
  return pdf;
}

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
  const page = await takePrinted(before);
  expect(page.pages).toBe(1);
  // The paper comes out upright, with the wide board turned to lie along it.
  expect(page.coverage).toBeGreaterThan(0.75);
});

test('a worksheet prints a sheet for each of its pages', async ({ desk }) => {
  const before = printed();
  const app = await desk.open(xmlPack(Array(9).fill(xmlLevel('Paper', '#####|#@$.#|#####'))));
  await app.chooseMenuItem('printWorksheet');
  await app.page.getByRole('button', { name: 'All', exact: true }).click();
  await app.press('Return');
  await acceptDialog('Print');
  await shows(app.status, 'Sent to the printer');
  expect(await takePrinted(before)).toMatchObject({ pages: 3, isLandscape: false });
});
