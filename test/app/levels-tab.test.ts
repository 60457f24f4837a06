import { expect } from 'vitest';
import { openPopup, xdotool } from './support/display';
import { nativeTest, shows, test } from './support/fixture';

const corridor = (length: number) =>
  `${'#'.repeat(length + 5)}\n#@$${' '.repeat(length)}.#\n${'#'.repeat(length + 5)}\n`;
const levels = Array.from(
  { length: 200 },
  (_, index) => `${corridor(index)}Title: Hall ${index + 1}\n${index === 149 ? 'Author: Zed\n' : ''}`,
);
const PACK = `Collection: Halls\nAuthor: A. Author\nLong and <b>thin</b>.\n\n${levels.join('\n')}\n#####\n#$ .#\n#####\nTitle: Nobody\n`;
const cards = (app) => () => app.text('[role=option]');

test('levels are listed with marks, searched, filtered and chosen by keyboard', async ({ desk }) => {
  const app = await desk.launch([desk.write('halls.txt', PACK)]);
  await app.press('Right', 'Next', 'Right', 'Next', 'Right', 'Right', 'Right');
  await shows(cards(app), /^1 Hall 1 ?1\/1 ?2 Hall 2 ?In progress ?3 Hall 3 ?3\/3/);
  expect(await app.page.getByRole('listbox').getByRole('option').count()).toBeLessThan(20);
  await app.quit();

  const later = await desk.launch();
  await later.press('shift+Prior');
  await shows(later.title, /^Hall 2 /);
  await later.press('shift+Next');
  await shows(later.title, /^Hall 4 /);
  await later.page.getByRole('button', { name: 'Unsolved' }).click();
  await shows(cards(later), /^2 Hall 2 ?In progress ?4 Hall 4/);
  await later.page.getByRole('button', { name: 'Unsolved' }).click();

  await later.press('ctrl+1');
  await later.page.locator('[role=listbox]:focus').waitFor();
  await later.press('End');
  await shows(cards(later), /It has no player\. ?201 Nobody ?Cannot be played$/);
  await later.press('Left', 'Return', 'Right');
  await shows(later.title, /^Hall 200 /);
  await shows(later.status, 'Moves 1 ');

  await later.press('ctrl+f');
  await later.page.locator('[type=search]:focus').waitFor();
  await later.type('zed');
  await shows(cards(later), /^150 Hall 150$/);
  await later.press('Escape', 'Right');
  await shows(later.status, 'Moves 2 ');
});

test("the pack's notes show as text, the panel folds away, and earlier packs open where they were left", async ({
  desk,
}) => {
  const app = await desk.launch([desk.write('halls.txt', PACK), '--level', '7']);
  await app.page.getByRole('button', { name: 'About this pack' }).click();
  await shows(() => app.text('.pack-notes'), 'By A. Author Long and <b>thin</b>.');
  const chooser = app.page.getByRole('combobox', { name: 'Pack' });
  await chooser.selectOption({ label: 'First Steps' });
  await shows(app.title, 'First Steps');
  await chooser.selectOption({ label: 'Halls' });
  await shows(app.title, 'Hall 7 – Halls');
  await app.press('ctrl+b');
  await app.page.locator('.side-panel').waitFor({ state: 'detached' });
});

test('a pasted board opens and is there after a restart; Copy Level gives it back', async ({ desk }) => {
  const app = await desk.launch();
  await app.paste('Try this one:\n\n> #######\n> #@ $ .#\n> #######\n> Title: From a mail\n\nBye');
  await app.play('rr');
  await shows(app.title, 'From a mail – Pasted Levels');
  await shows(app.status, 'Moves 2');
  await app.quit();

  const later = await desk.launch();
  expect([await later.title(), await later.moves()]).toEqual([
    'From a mail – Pasted Levels – Sokoban Sharp',
    2,
  ]);
  await later.chooseMenuItem('copyStart');
  await shows(() => later.clipboard(), '#######\n#@ $ .#\n#######\nTitle: From a mail\n');
  await later.chooseMenuItem('copyPosition');
  await shows(() => later.clipboard(), '#  @$.#');
  await later.press('ctrl+v');
  await shows(() => later.text('.level-name'), '2 of 2');
  await later.paste('#####\n#@$$#\n#####');
  await shows(later.alert, 'The pasted board cannot be played: it has 2 boxes but 0 goals');
});

test('a cut-off file gives its whole levels, and says where the rest failed', async ({ desk }) => {
  const app = await desk.open(
    '<SokobanLevels><LevelCollection>\n<Level Id="A"><L>#####</L><L>#@$.#</L><L>#####</L></Level>\n<Level Id="B"><L>##',
  );
  expect(await app.title()).toMatch(/^A /);
  await shows(app.alert, /line 3/);
});

test('a slow file shows its progress, play goes on meanwhile, and Esc cancels it', async ({ desk }) => {
  const app = await desk.launch();
  const level = `${corridor(3)}\nSolution\n900000(Rl)\n\n`.replace('#@$', '#@ ').replace(' .', '$.');
  await app.drop(desk.write('slow.sok', level.repeat(2000)));
  await app.page.getByRole('progressbar').waitFor();
  await app.press('Up');
  await shows(app.status, 'Moves 1');
  await app.press('Escape');
  await app.page.getByRole('progressbar').waitFor({ state: 'detached' });
  expect([await app.title(), await app.alert()]).toEqual([expect.stringContaining('First Steps'), '']);
});

nativeTest(
  'arrow keys in the list of packs open that list, and choose nothing by themselves',
  async ({ desk }) => {
    const app = await desk.launch([desk.write('halls.txt', PACK)]);
    const chooser = app.page.getByRole('combobox', { name: 'Pack' });
    await expect.poll(() => chooser.locator('option').count()).toBeGreaterThan(1);
    await chooser.focus();
    await openPopup('Up');
    await app.page.locator('select:open').waitFor();
    expect(await app.title()).toContain('Halls');
    xdotool('key', ...'First', 'Return');
    await shows(app.title, 'First Steps');
  },
);

nativeTest('a folder opens as one pack', async ({ desk }) => {
  desk.write('halls/10.xsb', corridor(2));
  desk.write('halls/2.xsb', corridor(1));
  const app = await desk.launch();
  await app.chooseMenuItem('openFolder');
  await app.answerFileDialog('Open a Folder', `${desk.folder}/halls`);
  await shows(() => app.text('.level-name'), /^2 ?1 of 2 · halls$/);
});
