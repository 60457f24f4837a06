import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { _electron } from 'playwright-core';
import { expect } from 'vitest';
import { electronArguments } from '../../build/setup/launch.js';
import { version } from '../../package.json';
import { packNamed } from './support/desktop';
import { type Desk, shows, test } from './support/fixture';
import { ROOT, RunningApp } from './support/running-app';
import { sharingAStart } from './support/sharing';
import { PATIENCE } from './support/wait';

const argumentsFor = (desk: Desk, ...args: string[]) =>
  electronArguments(ROOT, [`--user-data-dir=${desk.userData}`, ...args], process.getuid?.() === 0);

async function launchAgain(desk: Desk, ...args: string[]) {
  const options = { cwd: desk.folder, stdio: 'ignore' } as const;
  const [status] = await once(
    spawn(process.env.SOKOBAN_ELECTRON, argumentsFor(desk, ...args), options),
    'exit',
  );
  return status;
}

/** Starts the app with a script that runs before it in the main process. */
async function launchAfter(desk: Desk, script: string) {
  const electron = await _electron.launch({
    executablePath: process.env.SOKOBAN_ELECTRON,
    args: ['--require', desk.write('before.cjs', script), ...argumentsFor(desk)],
  });
  const app = new RunningApp(electron, await electron.firstWindow({ timeout: PATIENCE }));
  desk.apps.push(app);
  return app;
}

const recentLabels = (app: RunningApp) =>
  app.electron.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()
      .getMenuItemById('recent')
      .submenu.items.filter(({ id }) => id?.startsWith('recent-'))
      .map(({ label }) => label),
  );

test("macOS's open-file event opens a pack before the app is ready, and after, and there the app outlives its window", async ({
  desk,
}) => {
  const early = desk.write('early.slc', packNamed('Early'));
  // Once the app listens, the event is sent in the same tick: the app cannot be ready by then.
  // It reads the platform as it loads, and Electron has to see the real one afterwards.
  const app = await launchAfter(
    desk,
    `const { app } = require('electron');
    const real = process.platform;
    const pretend = (value) => Object.defineProperty(process, 'platform', { value });
    pretend('darwin');
    app.on('newListener', (name) => name === 'open-file' && pretend(real));
    app.on('newListener', (name) => name === 'open-file' && queueMicrotask(() => {
      globalThis.wasReady = app.isReady();
      app.emit('open-file', { preventDefault() {} }, ${JSON.stringify(early)});
    }));`,
  );
  await shows(app.title, 'One – Early');
  expect(await app.electron.evaluate(() => globalThis.wasReady)).toBe(false);

  const late = desk.write('late.slc', packNamed('Late'));
  await app.electron.evaluate(({ app }, file) => app.emit('open-file', { preventDefault() {} }, file), late);
  await shows(app.title, 'One – Late');

  async function closeAndReopen(reopen: () => Promise<unknown>) {
    await expect.poll(() => app.menuItem('previousLevel')).toMatchObject({ enabled: true });
    await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
    await expect.poll(() => app.menuItem('previousLevel')).toMatchObject({ enabled: false });
    [app.page] = await Promise.all([app.electron.waitForEvent('window', { timeout: PATIENCE }), reopen()]);
  }
  await app.chooseMenuItem('nextLevel');
  await expect.poll(() => desk.readSettings().lastLevel).toBe(2);

  await closeAndReopen(() => app.electron.evaluate(({ app }) => app.emit('activate')));
  await shows(() => app.text('.level-name'), '2 of');
  await closeAndReopen(() => app.chooseMenuItem('about'));
  await shows(() => app.text('dialog'), `Version ${version}`);
});

/** Wherever an earlier test has left the player. */
async function makeOneMove(app: RunningApp) {
  await app.press('Home', 'Right');
  await expect.poll(app.moves).toBe(1);
}

const sharedTest = sharingAStart((desk) => desk.open(packNamed('Pack')));

sharedTest('About gives the version and the licences of what is bundled', async (app) => {
  await app.chooseMenuItem('about');
  await shows(() => app.text('dialog'), `Version ${version}`);
  await app.page.getByText('Third-party licences').click();
  const licences = await app.page.locator('dialog pre').innerText();
  for (const name of ['preact', 'commander', '@fontsource-variable/inter', 'SIL OPEN FONT LICENSE'])
    expect(licences).toContain(name);
  expect(licences).not.toContain('vitest');
  await app.press('Escape');
  await app.page.locator('dialog').waitFor({ state: 'detached' });
});

sharedTest(
  'unexpected errors of either process are shown and logged, and play goes on',
  async (app, desk) => {
    const throwLater = (_: unknown, message = 'in the page') =>
      void setTimeout(() => {
        throw new Error(message);
      });
    await app.page.evaluate(throwLater);
    await shows(app.alert, 'Something went wrong: in the page');
    await app.page.evaluate(() => void Promise.reject(new Error('a promise of the page')));
    await shows(app.alert, 'a promise of the page');
    await app.electron.evaluate(throwLater, 'in the main process');
    await shows(app.alert, 'in the main process');
    await app.electron.evaluate(() => void Promise.reject(new Error('a promise of the main process')));
    await shows(app.alert, 'a promise of the main process');

    await app.press('ctrl+l');
    await shows(app.log, /Error: in the page.*Error: in the main process/);
    expect(readFileSync(join(desk.userData, 'errors.log'), 'utf8')).toMatch(/Error: in the page\n\s+at /);
    await makeOneMove(app);
  },
);

sharedTest(
  'a second launch hands its file and level to the running window, and brings it back',
  async (app, desk) => {
    const isMinimized = () =>
      app.electron.evaluate(({ BrowserWindow }) =>
        BrowserWindow.getAllWindows().map((one) => one.isMinimized()),
      );
    await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].minimize());
    await expect.poll(isMinimized).toEqual([true]);

    desk.write('my packs/é.slc', packNamed('Second'));
    expect(await launchAgain(desk, '--level', '2', join('my packs', 'é.slc'))).toBe(0);
    await shows(app.title, 'Two – Second');
    await expect.poll(isMinimized).toEqual([false]);

    await launchAgain(desk, '--level', '1');
    await shows(app.title, 'One – Second');

    await app.hasKeyboard();
    await makeOneMove(app);
    await launchAgain(desk);
    await launchAgain(desk, 'absent.slc');
    await shows(app.alert, 'Could not open absent.slc');
    expect(await app.moves()).toBe(1);
  },
);

sharedTest('a panel that fails to draw gives way to a message, and the game is kept', async (app) => {
  await makeOneMove(app);
  await app.page.evaluate(() => {
    HTMLDialogElement.prototype.showModal = () => {
      throw new Error('No dialogs today');
    };
  });
  await app.press('F1');
  await shows(app.alert, /Something went wrong.*No dialogs today/);
  await app.page.getByRole('button', { name: 'Try again' }).click();
  await expect.poll(app.moves).toBe(1);
});

sharedTest('Open Recent lists packs across runs, and always offers First Steps', async (earlier, desk) => {
  await earlier.chooseMenuItem('clearRecent');
  await earlier.drop(desk.write('a.slc', packNamed('Alpha').replace('@ $', '@$ ')));
  await shows(earlier.title, 'Alpha');
  await earlier.quit();
  const beta = desk.write('b.slc', packNamed('Beta'));
  const app = await desk.launch([beta]);
  expect(await recentLabels(app)).toEqual(['Beta', 'Alpha', 'First Steps']);

  await app.chooseMenuItem('recent-2');
  await shows(app.title, 'One – Alpha');
  expect(await recentLabels(app)).toEqual(['Alpha', 'Beta', 'First Steps']);
  expect(await app.menuItem('undo')).toMatchObject({ enabled: false });

  rmSync(beta);
  await app.chooseMenuItem('recent-2');
  await shows(app.alert, 'Could not open b.slc: there is no such file');

  await app.chooseMenuItem('clearRecent');
  expect(await recentLabels(app)).toEqual(['First Steps']);
  await app.chooseMenuItem('recent-1');
  await shows(app.title, '– First Steps –');
});
