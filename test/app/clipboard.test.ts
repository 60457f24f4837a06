import { expect } from 'vitest';
import { xmlLevel, xmlPack } from '../support/boards';
import { shows, test } from './support/fixture';

const ROOM = '######|#@---#|#-$--#|#--.-#|######';
const PACK = xmlPack([xmlLevel('Room', ROOM), xmlLevel('Corridor', '########|#@-$--.#|########')]);

test('Copy gives capitals and mentions LURD; Copy as LURD marks the pushes', async ({ desk }) => {
  const app = await desk.open(PACK);
  await app.setClipboard('precious');
  await app.press('ctrl+c');
  await shows(app.status, 'no moves to copy');
  expect(await app.clipboard()).toBe('precious');

  await app.play('drur');
  await app.press('ctrl+c');
  await shows(() => app.clipboard(), /^DRUR$/);
  await shows(app.status, /Copied 4 moves.*Copy as LURD/);
  await app.press('ctrl+shift+c');
  await shows(() => app.clipboard(), /^dRur$/);
});

test('Paste skips what it cannot play, logs it, and can be undone move by move', async ({ desk }) => {
  const app = await desk.open(PACK);
  await app.press('ctrl+l');
  await app.paste('Solution 5/2\nU d x R\r\nu R');
  await shows(app.status, 'Pasted 4 moves; skipped 1 blocked move, 1 bad character');
  await shows(app.log, /Label, not played: “Solution 5\/2”.*Bad character “x” skipped after move 2/);
  await app.press('ctrl+z');
  await shows(app.status, 'Moves 3 Pushes 1');

  await app.stopClock();
  await app.paste('dRurD');
  await shows(app.status, 'Moves 1 ');
  // Four pauses of 100 ms.
  await app.page.clock.runFor(399);
  expect(await app.moves()).toBe(4);
  await app.page.clock.runFor(1);
  await shows(app.status, /Moves 5 .*Completed.*Pasted 5 moves from the start/);
});

test('End finishes a paste at once, even straight after Ctrl+V', async ({ desk }) => {
  const app = await desk.open(PACK);
  await app.setClipboard('75000(rl)');
  await app.press('ctrl+v', 'End');
  await shows(app.status, /Moves 150,000 .*Pasted 150,000 moves/);
});

test('Paste is disabled while it runs, and whatever stops it lets no move leak', async ({ desk }) => {
  desk.writeSettings({ pasteDelay: 10 });
  const app = await desk.open(PACK);
  await app.setClipboard('5000(rl)');
  for (const key of ['Escape', 'Right', 'ctrl+z', 'r', 'Next']) {
    await app.press('r', 'ctrl+v');
    await expect.poll(async () => (await app.menuItem('paste')).enabled).toBe(false);
    await expect.poll(app.moves).toBeGreaterThan(2);
    await app.press('ctrl+v', key);
    await expect.poll(async () => (await app.menuItem('paste')).enabled).toBe(true);
    if (key === 'Next') await shows(app.title, /^Corridor/);
    const stoppedAt = await app.moves();
    const pasted = Number(/stopped after ([\d,]+)/.exec(await app.status())?.[1].replaceAll(',', ''));
    // Timers fire in order, so any that the paste left behind has fired by the time this one does.
    await app.page.evaluate(() => new Promise((done) => setTimeout(done, 30)));
    expect([key, await app.moves()]).toEqual([key, stoppedAt]);
    expect(stoppedAt).toBe({ Escape: pasted, Right: pasted + 1, 'ctrl+z': pasted - 1 }[key] ?? 0);
  }
});

test('Ctrl+C copies text that is selected in the log', async ({ desk }) => {
  const app = await desk.open(PACK);
  await app.press('Right', 'ctrl+l');
  await app.page.getByRole('log').getByText('Level 1').click({ clickCount: 3 });
  await app.press('ctrl+c');
  await shows(() => app.clipboard(), 'Level 1, “Room”');
});

test('in a text field, keys edit the text and never move the player', async ({ desk }) => {
  const app = await desk.open(PACK);
  await app.play('r');
  await app.press('ctrl+g');
  const field = app.page.getByRole('textbox', { name: 'Level number' });
  await field.waitFor();
  await app.paste('dd');
  await app.press('Left', 'r', 'BackSpace', 'r');
  await shows(() => field.inputValue(), /^drd$/);
  await app.chooseMenuItem('paste');
  await shows(() => field.inputValue(), /^drddd$/);
  expect(await app.moves()).toBe(1);
});
