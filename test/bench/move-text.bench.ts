import { expect } from 'vitest';
import { MAX_MOVES } from '../../src/shared/base/limits';
import { figure } from '../../src/shared/base/words';
import { xdotool } from '../app/support/display';
import { nativeTest, shows } from '../app/support/fixture';
import { rows, xmlLevel, xmlPack } from '../support/boards';
import { report, timeEvents } from './measure';

const ROOM = '########|#------#|#-@$---#|#------#|#-----.#|########';
/** It pushes the box there and back, and ends where it began. */
const ROUND = 'RurrdLulld';

async function timeKeys(app, what: string, keys: string[], interval: number) {
  const stop = await timeEvents(app, 'keydown');
  xdotool('key', '--delay', interval, ...keys);
  await app.press('F9');
  const { work, waits } = await stop();
  report(`${what}, key to frame`, work.slice(0, -1));
  report(`${what}, a key's wait for the page`, waits.slice(0, -1));
}

for (const [length, count, interval] of [
  [100_000, 100, 150],
  [MAX_MOVES - ROUND.length, 10, 2000],
]) {
  const name = `The text of ${figure(length)} moves`;
  nativeTest(name, async ({ desk }) => {
    desk.writeSettings({ pasteDelay: 0 });
    const app = await desk.open(xmlPack([xmlLevel('Room', ROOM)]));
    const repeated = (...keys: string[]) =>
      Array(count / keys.length)
        .fill(keys)
        .flat();
    await app.paste(`${length / ROUND.length}(${ROUND})`);
    await shows(app.status, `Moves ${figure(length)} `);
    await app.press('ctrl+5');
    await app.page.locator('.move-sheet textarea:focus').waitFor();

    await timeKeys(app, `${name}, moving the caret`, repeated('Up', 'Left'), 33);
    await app.press('ctrl+End');
    await timeKeys(app, `${name}, typing at the end`, repeated('l', 'BackSpace'), interval);
    await app.press('ctrl+Home', 'l');
    // Every other key makes all the moves playable again, in a line of their own.
    await timeKeys(app, `${name}, typing at the start`, repeated('r', 'BackSpace'), interval);
    await app.press('r', 'ctrl+End');
    await shows(app.status, `Moves ${figure(length + 2)} `);
  });
}

nativeTest('Looking for pasted moves among 100,000 levels', async ({ desk }) => {
  const hall = `${'#'.repeat(25)}|#.$${'-'.repeat(20)}@#|${'#'.repeat(25)}`;
  const boards = [...Array(99_999).fill(ROOM), hall].map((picture) => rows(picture).join('\n'));
  desk.writeSettings({ pasteDelay: 0 });
  const app = await desk.launch([desk.write('many.xsb', boards.join('\n\n'))]);
  await app.setClipboard('21l');
  await app.page.getByText('100,000').first().waitFor();
  const stop = await timeEvents(app, 'keydown');
  const start = performance.now();
  xdotool('key', '--delay', 33, 'ctrl+v', ...Array(10).fill('F9'));
  await shows(() => app.text('.banner'), 'level 100000');
  report('Finding the last of 100,000 levels', [performance.now() - start]);
  const { waits } = await stop();
  report("A key's wait for the page meanwhile", waits);
  expect(waits.length).toBeGreaterThan(10);
});
