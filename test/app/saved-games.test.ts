import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { hasVirtualDisplay } from './support/display';
import { shows, test } from './support/fixture';
import type { RunningApp } from './support/running-app';

const ROOM = '######\n#@   #\n# $  #\n#  . #\n######';
const TWO_PLAYERS = `${ROOM}\n\nSolution\n{r}rd\n`;

async function showBookmarks(app: RunningApp) {
  await app.press('ctrl+2');
  await app.page.getByRole('button', { name: 'Bookmarks' }).click();
  return app.page.getByRole('listbox', { name: 'Bookmarks' });
}

test('a saved game is resumed from a file and kept by a paste, and what was not read is told of', async ({
  desk,
}) => {
  const app = await desk.launch([desk.write('pack.sok', `${ROOM}\n\nSnapshot Monday\ndR*ur\n`)]);
  await app.press('Right', 'ctrl+d');
  const list = await showBookmarks(app);
  await shows(() => list.innerText(), /Move 1.*Snapshot Monday\s+2 moves, 1 push\s+From the file/s);
  expect(await app.alert()).toBe('');

  await list.getByText('Snapshot Monday').click();
  await expect.poll(() => app.page.getByRole('button', { name: 'Delete' }).isDisabled()).toBe(true);
  await app.page.getByRole('button', { name: 'Go there' }).click();
  expect(await app.lurd()).toBe('dR');
  await app.press('End');
  await shows(app.status, 'Moves 4 ');
  await app.press('Down');
  await shows(app.status, 'Completed');

  // A paste also keeps the header of the pasted levels, and a copy of what was not read.
  const old = `Collection: Finds\nFrom the forum.\n\nOld\n${TWO_PLAYERS}`;
  const path = desk.write('data/pasted-levels.sok', old);
  await app.paste(`${ROOM}\nTitle: New\nMaxMoves: 9\n\ndR\n`);
  await shows(app.title, 'New – Finds');
  await showBookmarks(app);
  await shows(() => list.innerText(), /Saved game\s+2 moves, 1 push/);
  expect(readFileSync(path, 'utf8')).toMatch(/From the forum.*MaxMoves: 9\s+Saved game\ndR/s);
  expect(readFileSync(join(desk.userData, 'pasted-levels.sok.bak'), 'utf8')).toBe(old);
  if (!hasVirtualDisplay) return;

  await app.drop(desk.write('backwards.sok', TWO_PLAYERS));
  await shows(app.title, 'backwards');
  await app.chooseMenuItem('exportSok');
  await app.answerFileDialog('Export Pack', join(desk.folder, 'out.sok'));
  await shows(app.status, 'Saved out.sok, without what could not be read');
  await app.press('ctrl+l');
  await shows(app.log, /opened with 1 warning: what was left out then is not in out\.sok/);
});
