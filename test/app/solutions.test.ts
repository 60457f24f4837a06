import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { xmlLevel, xmlPack } from '../support/boards';
import { hasVirtualDisplay } from './support/display';
import { shows, test } from './support/fixture';

const ROOM = '######|#@---#|#-$--#|#--.-#|######';
const WITH_SOLUTION = 'Room\n######\n#@   #\n# $  #\n#  . #\n######\n\nA friend’s way\ndRurD\n';
const banner = (app) => () => app.text('.banner.completed');
const cards = (app) => () => app.text('[role=option]');

test('every solution is kept, scored and ranked, and can be named, copied, deleted and brought back', async ({
  desk,
}) => {
  const app = await desk.open(xmlPack([xmlLevel('Room', ROOM, 'MaxMoves="5"')]));
  await app.play('rldrurd');
  await shows(banner(app), '7 moves, 2 over the limit of 5 Your first solution');
  await app.press('r');
  await app.play('drurd');
  await shows(banner(app), 'within the limit of 5 A new best, by 2 moves');

  await app.press('ctrl+3');
  await shows(
    cards(app),
    'Solution 2 Your best Yours 5 moves, 2 pushes Within the limit 2 box lines 1 box change 2 pushing sessions 5 player lines Solution 1 Yours 7 moves, 2 pushes Over the limit',
  );
  await app.press('Down', 'F2');
  await app.page.getByRole('dialog').waitFor();
  await app.type('<b>Detour');
  await app.press('Return');
  await shows(cards(app), '<b>Detour Yours 7 moves');
  await app.page.getByRole('button', { name: 'Copy as LURD' }).click();
  await shows(() => app.clipboard(), /^rldRurD$/);
  await app.press('Delete');
  await expect.poll(cards(app)).not.toContain('Detour');
  await app.page.getByRole('button', { name: 'Bring it back' }).click();
  await shows(cards(app), 'Detour');
  await app.press('Return');
  await shows(banner(app), /7 moves.*Your best is still 5 moves/);

  await app.page.getByRole('button', { name: 'Who made it?' }).click();
  await app.page.getByRole('dialog').waitFor();
  await app.press('Down', 'Down', 'Tab');
  await app.type('Ann');
  await app.press('Return');
  await shows(cards(app), 'Detour By Ann 7 moves');

  await app.drop(desk.write('looser.xml', xmlPack([xmlLevel('Room', ROOM, 'MaxMoves="7"')])));
  await shows(cards(app), /Detour By Ann 7 moves, 2 pushes Within the limit/);
});

test("a file's solution replays, but only the player's solves the level; both are exported", async ({
  desk,
}) => {
  desk.writeSettings({ pasteDelay: 0, panelTab: 'solutions' });
  const pack = desk.write('pack.sok', WITH_SOLUTION);
  const app = await desk.launch([pack]);
  await shows(cards(app), /^A friend’s way Best known From the file 5 moves/);
  await app.page.getByRole('button', { name: 'Replay', exact: true }).click();
  await shows(banner(app), 'By someone else, so it does not count as yours');
  await app.drop(desk.write('bare.sok', WITH_SOLUTION.replace(/A friend.*/s, '')));
  await shows(app.title, 'bare');
  await app.press('End', 'ctrl+1');
  await shows(banner(app), 'By someone else, so it does not count as yours');
  await shows(cards(app), /Room ?In progress$/);

  await app.press('Escape', 'r');
  await app.play('drurd');
  await shows(banner(app), 'Your first solution');
  await shows(cards(app), /Room ?5 moves$/);
  if (!hasVirtualDisplay) return;

  await app.press('r');
  await app.play('rdldr');
  await app.press('ctrl+3');
  await app.drop(pack);
  await shows(app.title, '– pack –');
  for (const [command, name] of [
    ['exportSok', 'out.sok'],
    ['exportXml', 'out.xml'],
  ]) {
    await app.chooseMenuItem(command);
    await app.answerFileDialog('Export Pack', join(desk.folder, name));
    await shows(app.status, `Saved ${name}`);
  }
  expect(readFileSync(join(desk.folder, 'out.sok'), 'utf8')).toMatch(
    /A friend’s way\s+dRurD\s+Maker: player.*Solution 5\/2\s+rDldR\s+Maker: player/s,
  );
  expect(readFileSync(join(desk.folder, 'out.xml'), 'utf8')).toContain('<L>#@   #</L>');
});
