import { expect } from 'vitest';
import { shows, test } from './support/fixture';
import type { RunningApp } from './support/running-app';

const corridor = (length: number) =>
  `${'#'.repeat(length + 5)}\n#@$${' '.repeat(length)}.#\n${'#'.repeat(length + 5)}\n`;
const levels = Array.from(
  { length: 200 },
  (_, index) => `${corridor(index)}Title: Hall ${index + 1}\n${index === 149 ? 'Author: Zed\n' : ''}`,
);
const PACK = `Collection: Halls\nAuthor: A. Author\nLong and <b>thin</b>.\n\n${levels.join('\n')}\n#####\n#$ .#\n#####\nTitle: Nobody\n`;
const cards = (app) => () => app.text('[role=option]');

async function searchAndFilter(app: RunningApp) {
  await app.press('shift+Prior');
  await shows(app.title, /^Hall 2 /);
  await app.press('shift+Next');
  await shows(app.title, /^Hall 4 /);
  await app.page.getByRole('button', { name: 'Unsolved' }).click();
  await shows(cards(app), /^2 Hall 2 ?In progress ?4 Hall 4/);
  await app.page.getByRole('button', { name: 'Unsolved' }).click();

  await app.press('ctrl+1');
  await app.page.locator('[role=listbox]:focus').waitFor();
  await app.press('End');
  await shows(cards(app), /It has no player\. ?201 Nobody ?Cannot be played$/);
  await app.press('Left', 'Return', 'Right');
  await shows(app.title, /^Hall 200 /);
  await shows(app.status, 'Moves 1 ');

  await app.press('ctrl+f');
  await app.page.locator('[type=search]:focus').waitFor();
  await app.type('zed');
  await shows(cards(app), /^150 Hall 150$/);
  await app.press('Escape', 'Right');
  await shows(app.status, 'Moves 2 ');
}

async function copyAndPasteBoards(app: RunningApp) {
  await app.chooseMenuItem('copyStart');
  await shows(() => app.clipboard(), '#######\n#@ $ .#\n#######\nTitle: From a mail\n');
  await app.chooseMenuItem('copyPosition');
  await shows(() => app.clipboard(), '#  @$.#');
  await app.press('ctrl+v');
  await shows(() => app.text('.level-name'), '2 of 2');
  await app.paste('#####\n#@$$#\n#####');
  await shows(app.alert, 'The pasted board cannot be played: it has 2 boxes but 0 goals');
}

test('levels are listed with marks, searched and chosen; packs, pasted ones too, open where they were left', async ({
  desk,
}) => {
  const first = await desk.launch([desk.write('halls.txt', PACK), '--level=202']);
  await shows(first.alert, 'There is no level “202”: halls.txt has 201 levels.');
  await first.press('Right', 'Next', 'Right', 'Next', 'Right', 'Right', 'Right');
  await shows(cards(first), /^1 Hall 1 ?1 move ?2 Hall 2 ?In progress ?3 Hall 3 ?3 moves/);
  expect(await first.page.getByRole('listbox').getByRole('option').count()).toBeLessThan(20);
  await first.page.getByRole('button', { name: 'About this pack' }).click();
  await shows(() => first.text('.pack-notes'), 'By A. Author Long and <b>thin</b>.');

  await first.paste('Try this one:\n\n> #######\n> #@ $ .#\n> #######\n> Title: From a mail\n\nBye');
  await first.play('rr');
  await shows(first.title, 'From a mail – Pasted Levels');
  await shows(first.status, 'Moves 2');
  await first.quit();

  const app = await desk.launch();
  expect([await app.title(), await app.moves()]).toEqual(['From a mail – Pasted Levels – Sokoban Sharp', 2]);
  await copyAndPasteBoards(app);

  await app.page.getByRole('button', { name: 'Library' }).click();
  await shows(app.status, '8 packs');
  await app.press('End');
  await app.page.getByRole('option', { name: /^Halls, by A. Author, 2 of 201/ }).click();
  await shows(app.title, 'Hall 3 – Halls');
  await searchAndFilter(app);

  await app.press('ctrl+b');
  await app.page.locator('.side-panel').waitFor({ state: 'detached' });
});
