import { expect } from 'vitest';
import { shows } from './support/fixture';
import type { RunningApp } from './support/running-app';
import { sharingAWindow } from './support/sharing';

const room = (rows: number) => `#######|#@----#|#-$---#|#---.-#|${'#-----#|'.repeat(rows)}#######`;
const ROUNDABOUT = 'rldRRudurD';

const levelTest = sharingAWindow({ pasteDelay: 0 });

async function openText(app: RunningApp) {
  await app.press('ctrl+5');
  await app.page.locator('.move-sheet textarea:focus').waitFor();
  return () => app.page.locator('.move-rows').textContent();
}

async function drag(app: RunningApp, [x, y]: number[], toX: number) {
  await app.page.mouse.move(x, y);
  await app.page.mouse.down();
  await app.page.mouse.move(toX, y, { steps: 6 });
  await app.page.mouse.up();
}

levelTest(
  'the moves are edited as text, by keys, mouse, menu and clipboard',
  ['Edited', room(0)],
  async (app) => {
    await app.play('drrurr');
    const letters = await openText(app);
    await shows(letters, /^dRRurr$/);
    await app.press('Home', 'Right');
    await shows(app.status, 'Moves 1 ');

    await app.type('uu');
    await shows(letters, /^duuRRurr$/);
    await shows(() => app.text('.move-rows .blocked, .move-verdict p'), 'u Move 3 is blocked.');
    await app.press('BackSpace', 'd');
    await shows(letters, /^dudRRurr$/);
    await app.press('ctrl+z');
    await shows(letters, /^durrurr$/i);
    await app.chooseMenuItem('redo');
    await shows(letters, /^dudRRurr$/);

    const { x, y, width } = await app.page.locator('.move-rows span').first().boundingBox();
    await drag(app, [x + width / 3, y + 5], x + width);
    await app.press('ctrl+x');
    await shows(() => app.clipboard(), /^ud$/);
    await shows(letters, /^dRRurr$/);
    await app.press('ctrl+v', 'shift+Right', 'shift+Right', 'ctrl+c');
    await shows(() => app.clipboard(), /^RR$/);
    await shows(app.status, 'Moves 5 Pushes 2');
    await app.press('Escape', 'ctrl+z');
    await shows(app.status, 'Moves 4 Pushes 1');
  },
);

levelTest('a range of the timeline is copied, deleted and optimised', ['Ranged', room(1)], async (app) => {
  await app.paste(ROUNDABOUT);
  await shows(app.status, 'Completed');
  await app.press('r');
  const slider = app.page.getByRole('slider');
  await slider.focus();
  await app.press('shift+Right', 'shift+Right', 'ctrl+c');
  await shows(() => app.clipboard(), /^rl$/);
  await app.press('Delete');
  await shows(() => app.text('.timeline-count'), '0 of 8');

  const { x, y, width, height } = await slider.boundingBox();
  const at = (moves: number) => x + 8 + ((width - 16) * moves) / 8;
  await app.page.keyboard.down('Shift');
  await drag(app, [at(3), y + height / 2], at(6));
  await app.page.keyboard.up('Shift');
  await app.page.getByRole('button', { name: '3 moves selected: 4 to 6' }).click();
  await app.page.getByRole('menuitem', { name: 'Optimise for Fewer Moves' }).click();
  await app.page.getByRole('tabpanel', { name: 'Solver' }).waitFor();
  await app.press('ctrl+3');
  await expect.poll(async () => await app.page.getByRole('tabpanel').getByRole('option').count()).toBe(3);
});

levelTest(
  'a macro is kept, turned, repeated, renamed and deleted',
  ['Repeated', room(5)],
  async (app, desk) => {
    await app.play('rr');
    await openText(app);
    await app.press('shift+Left');
    await app.runCommand('keepMacro');
    await app.page.getByRole('textbox', { name: 'Name' }).fill('Step');
    await app.press('Return');
    await expect.poll(() => desk.readSettings().macros).toEqual([{ name: 'Step', lurd: 'r' }]);

    await app.press('Escape', 'ctrl+shift+p');
    await app.page.getByRole('button', { name: '90°' }).click();
    await app.page.getByLabel('How many times').fill('4');
    await shows(() => app.text('dialog .note'), 'It makes 4 moves from here.');
    await app.press('Return');
    expect(await app.lurd()).toBe('rDDDD');
    await app.press('ctrl+z');
    await shows(app.status, 'Moves 4 ');
    await app.press('shift+z');
    await shows(app.status, 'Moves 1 ');

    await app.press('ctrl+shift+p');
    await app.page.locator('dialog [role=listbox]:focus').waitFor();
    await app.press('F2');
    await app.page.getByRole('textbox', { name: 'Name' }).fill('Stride');
    await app.press('Return');
    await shows(() => app.text('.macro-row'), 'Stride 1 move');
    await app.press('Delete');
    await expect.poll(() => desk.readSettings().macros).toEqual([]);
    await app.press('Escape');
  },
);
