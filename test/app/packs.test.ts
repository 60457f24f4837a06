import { expect } from 'vitest';
import { xmlLevel, xmlPack } from '../support/boards';
import { nativeTest, shows, test } from './support/fixture';

const PACK = xmlPack([
  xmlLevel('One', '######|#@-$.#|######', 'MaxMoves="lots"'),
  xmlLevel('Broken', '######|#@$$.#|######'),
  xmlLevel('&lt;b&gt;Three', '#######|#@-$-.#|#######'),
]);
const OTHER = xmlPack([xmlLevel('Alone', '#####|#@$.#|#####')], '', 'Other');

test('opens a pack and level by argument, and goes to any level', async ({ desk }) => {
  const app = await desk.open(PACK, '--level', '3');
  expect(await app.title()).toBe('<b>Three – Tests – Sokoban Sharp');
  expect(await app.text('h1')).toBe('<b>Three');

  await app.press('Next', 'Prior');
  await shows(() => app.text('.unplayable'), 'It has 2 boxes but 1 goal');
  await app.press('Right', 'ctrl+z', 'ctrl+p', 'ctrl+g');
  await app.page.getByRole('dialog').waitFor();
  await app.press('9', 'Return');
  await shows(() => app.text('dialog'), 'No such level. Type a number from 1 to 3.');
  await app.press('BackSpace', '1', 'Return', 'Right');
  await shows(app.title, /^One/);
  await shows(app.status, 'Moves 1 Pushes 0');

  await app.press('ctrl+l');
  await shows(app.log, /Opened .*pack\.xml: 3 levels.*MaxMoves “lots”.*cannot be played/);
});

test('opens a dropped file, and keeps the game if it cannot be read', async ({ desk }) => {
  const app = await desk.open(PACK);
  await app.play('r');
  await app.drop(desk.write('scores.xml', '<savegame><playerName>A</playerName></savegame>'));
  await shows(app.alert, /Could not open scores\.xml: .*save game/);
  expect([await app.title(), await app.moves()]).toEqual(['One – Tests – Sokoban Sharp', 1]);

  await app.drop(desk.write('other.slc', OTHER));
  await shows(app.title, 'Alone – Other');
  expect(await app.alert()).toBe('');
});

nativeTest('opens a file through the File menu and the system dialog', async ({ desk }) => {
  const app = await desk.launch();
  await app.press('ctrl+o');
  await app.answerFileDialog('Open a Pack', desk.write('packs/other.slc', OTHER));
  await shows(app.title, 'Alone – Other');
  expect(desk.readSettings().lastFolder).toBe(`${desk.folder}/packs`);
});

test('a missing file or level at the start is reported over a playable board', async ({ desk }) => {
  const missing = await desk.launch([`${desk.folder}/gone.xml`]);
  await shows(missing.alert, 'Could not open gone.xml: there is no such file');
  expect(await missing.title()).toContain('First Steps');
  await missing.press('Escape');
  await shows(missing.alert, /^$/);
  await missing.quit();

  const beyond = await desk.open(PACK, '--level=4');
  await shows(beyond.alert, 'There is no level “4”: pack.xml has 3 levels.');
});
