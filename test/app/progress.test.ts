import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { xmlLevel, xmlPack } from '../support/boards';
import { acceptDialog, activeWindowTitle } from './support/display';
import { nativeTest, shows, test } from './support/fixture';
import { until } from './support/wait';

const ROOM = '######|#@---#|#-$--#|#--.-#|######';
const PACK = xmlPack([xmlLevel('Room', ROOM), xmlLevel('Corridor', '#######|#@-$-.#|#######')]);

const recordsIn = (desk) => {
  const folder = join(desk.userData, 'progress');
  const names = readdirSync(desk.userData).includes('progress') ? readdirSync(folder) : [];
  return names.filter((name) => /^\w{64}\.json$/.test(name)).map((name) => join(folder, name));
};

test('a level resumes exactly, after another level, a restart of the app, and in a mirrored copy', async ({
  desk,
}) => {
  const first = await desk.open(PACK);
  await first.play('dr');
  await first.press('r', 'Right', 'Down', 'Left', 'ctrl+z', 'Next', 'Right', 'Right', 'Right', 'Prior');
  // Room looks the same before it is left as when it is back.
  await shows(() => first.text('[role=option]'), /Corridor ?3\/2/);
  await shows(first.title, /^Room/);
  await shows(first.status, 'Moves 2 Pushes 1');
  await first.quit();

  const second = await desk.launch();
  expect(await second.status()).toContain('Moves 2 Pushes 1');
  await second.press('End', 'ctrl+shift+c');
  await shows(() => second.clipboard(), /^rDl$/);
  await second.press('r', 'Down', 'End', 'ctrl+shift+c');
  await shows(() => second.clipboard(), /^dR$/);

  await second.press('Next');
  await shows(second.title, /^Corridor/);
  expect(await second.moves()).toBe(0);
  await second.press('End');
  await shows(second.status, /Moves 3 .*Completed/);

  await second.drop(desk.write('other.txt', '; Renamed\n  ######\n  #   @#\n  #  $ #\n  # .  #\n  ######\n'));
  await shows(second.title, /^Renamed/);
  await second.press('ctrl+shift+c');
  await shows(() => second.clipboard(), /^dL$/);
});

test('a lost level with ornaments can be restarted, reopened and solved', async ({ desk }) => {
  const first = await desk.open(xmlPack([xmlLevel('Nook', '######--|#@---#-$|#-$--#-*|#--.-#|######')]));
  await first.play('drr');
  await first.press('r');
  await shows(first.status, 'Restarted');
  await first.quit();
  const second = await desk.launch();
  await second.play('drurd');
  await shows(second.status, 'Moves 5 Pushes 2 On goals 1 of 1 Completed');
});

const WAYS_TO_QUIT = {
  'closing the window': (app) => app.press('alt+F4'),
  'File > Quit': (app) => app.press('ctrl+q'),
  'logging out': (app) => app.electron.process().kill('SIGTERM'),
  'logging out of Windows': (app) =>
    app.electron.evaluate(({ app, BrowserWindow }) => {
      let isHeldUp = false;
      BrowserWindow.getAllWindows()[0].emit('query-session-end', { preventDefault: () => (isHeldUp = true) });
      if (!isHeldUp) app.exit();
    }),
  'Ctrl+C in the terminal': (app) => app.electron.process().kill('SIGINT'),
};

for (const [way, quit] of Object.entries(WAYS_TO_QUIT)) {
  nativeTest(`the very last move survives ${way}`, async ({ desk }) => {
    const app = await desk.open(PACK);
    await app.play('dr');
    await until('the first save', () => recordsIn(desk).length);
    const exited = once(app.electron.process(), 'exit');
    await app.play('u');
    await quit(app);
    await exited;
    expect(JSON.parse(readFileSync(recordsIn(desk)[0], 'utf8')).history.depth).toBe(3);
  });
}

test('a damaged record is reported and costs only its level; a newer one is left alone', async ({ desk }) => {
  const app = await desk.open(PACK);
  await app.press('Right', 'Next');
  await shows(app.title, /^Corridor/);
  const [room] = recordsIn(desk);
  await app.press('Right');
  writeFileSync(room, '{"version":1,"bo');
  await app.press('Prior');
  await shows(app.alert, 'damaged');
  await shows(app.title, /^Room/);
  await app.press('Next');
  await shows(app.title, /^Corridor/);
  expect(await app.moves()).toBe(1);

  writeFileSync(room, '{"version":2}');
  await app.press('Prior', 'Right');
  await shows(app.alert, 'newer version');
  await shows(app.title, /^Room/);
  await shows(app.status, 'Moves 1');
  await app.quit();
  expect(readFileSync(room, 'utf8')).toBe('{"version":2}');
});

test('a disk that cannot be written is reported once, and saving resumes by itself', async ({ desk }) => {
  const obstacle = desk.write('data/progress', 'A file where the folder should be stops root too.');
  const app = await desk.open(PACK);
  await app.press('ctrl+l', 'Right');
  await shows(app.alert, 'Your progress cannot be saved');
  await app.press('Right', 'Next', 'Prior');
  await shows(app.log, /Corridor.*Room/);
  expect([await app.moves(), (await app.log()).split('cannot be saved').length - 1]).toEqual([2, 1]);
  rmSync(obstacle);
  await shows(app.alert, /^$/);
  expect(recordsIn(desk).length).toBe(1);
});

nativeTest('quitting with progress that cannot be saved asks first', async ({ desk }) => {
  const obstacle = desk.write('data/progress', '');
  const app = await desk.open(PACK);
  await app.play('r');
  await shows(app.alert, 'Your progress cannot be saved');
  const exited = once(app.electron.process(), 'exit');
  await app.press('ctrl+q');
  await expect.poll(activeWindowTitle).toBe('Sokoban Sharp');
  rmSync(obstacle);
  await acceptDialog('Sokoban Sharp');
  await exited;
  expect(recordsIn(desk).length).toBe(1);
});

nativeTest(
  'a backup merges back in, keeps both sides, and asks about what was deleted since',
  async ({ desk }) => {
    const app = await desk.open(PACK);
    const backup = join(desk.folder, 'backup');
    await app.play('drurd');
    await shows(app.status, 'Completed');
    await app.chooseMenuItem('backUpProgress');
    await app.answerFileDialog('Back Up Progress', backup);
    await shows(app.status, 'Backed up the progress of 1 level to backup.json');
    await app.quit();
    rmSync(desk.userData, { recursive: true });

    const fresh = await desk.open(PACK);
    const solutions = fresh.page.getByRole('listbox').getByRole('option');
    const merge = async (answer = async () => {}) => {
      await fresh.chooseMenuItem('mergeBackup');
      await fresh.typeIntoFileDialog('Merge a Backup', `${backup}.json`);
      await answer();
      await fresh.hasKeyboard();
      await shows(fresh.status, 'Merged the progress of 1 level');
    };
    await fresh.play('rlrdldr');
    await fresh.press('ctrl+3');
    await shows(fresh.status, 'Completed');
    await merge();
    await expect.poll(() => solutions.count()).toBe(2);

    await solutions.filter({ hasText: '5 moves' }).click();
    await fresh.press('Delete', 'Escape', 'Right');
    await expect.poll(fresh.status).not.toContain('Merged');
    await merge(async () => {
      await expect.poll(activeWindowTitle).toBe('Bring Them Back?');
      await fresh.press('Escape');
    });
    expect(await solutions.allInnerTexts()).toEqual([expect.stringContaining('7 moves')]);
    await merge(() => acceptDialog('Bring Them Back?'));
    await shows(() => fresh.text('[role=listbox]'), /5 moves.*7 moves/);
  },
);
