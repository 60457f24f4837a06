import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect } from 'vitest';
import { xdotool } from '../app/support/display';
import { nativeTest, shows } from '../app/support/fixture';
import type { RunningApp } from '../app/support/running-app';
import { sokoban } from '../support/command-line';
import { writeCollection } from './library/collection';
import { report, timeEvents } from './measure';
import { memoryOf } from './start/processes';

const FILES = 1000;
/** Long enough for the jobs' processes to end. */
const SETTLING = 10_000;

/** Resolves, once it is waiting, to what gives the milliseconds from the next such event to the frame that shows this. */
async function timeUntil(app: RunningApp, type: string, selector: string, text: RegExp | null) {
  const waiting = await app.page.evaluateHandle(
    ([type, selector, text]) => {
      const read = () => [...document.querySelectorAll(selector)].map((each) => each.textContent).join('\n');
      const before = read();
      const isShown = () => (text ? text.test(read()) : read() !== before);
      const time = new Promise((done, fail) => {
        window.setTimeout(() => fail(new Error(`${selector} still shows: ${read().slice(0, 200)}`)), 90_000);
        const watch = ({ timeStamp }) => {
          if (isShown()) window.setTimeout(() => done(performance.now() - timeStamp));
          else requestAnimationFrame(() => watch({ timeStamp }));
        };
        addEventListener(type, watch, { capture: true, once: true });
      });
      return { time };
    },
    [type, selector, text],
  );
  return () => waiting.evaluate(({ time }) => time);
}

const seconds = (milliseconds: number) => `${(milliseconds / 1000).toFixed(2)} s`;

async function moveIn(app: RunningApp, folder: string) {
  const firstPack = await timeUntil(app, 'drop', '.library [role=option]', /Volume/);
  const allPacks = await timeUntil(app, 'drop', '[role=status]', /1,0\d\d packs/);
  const question = await timeUntil(app, 'drop', 'dialog', /20,000 solutions/);
  await app.drop(folder);
  console.log(
    `From the drop: first packs ${seconds(await firstPack())}, all ${seconds(await allPacks())}, the question ${seconds(await question())}`,
  );
  const imported = await timeUntil(app, 'keydown', '.banner', /solutions added/);
  const counted = await timeUntil(app, 'keydown', '[role=status]', /20,000 of/);
  await app.press('Return');
  console.log(
    `Importing: ${seconds(await imported())}, and ${seconds(await counted())} until the shelf counts all`,
  );
}

async function timeOpening(app: RunningApp) {
  const opened = await timeUntil(app, 'keydown', '.library [role=option]', /First Steps/);
  xdotool('key', '--delay', 0, 'ctrl+shift+l');
  const time = await opened();
  await shows(app.status, /1,0\d\d packs/);
  return time;
}

/** Each search is typed key by key. The count of hits changes along with the levels. */
async function timeSearches(app: RunningApp) {
  const times = [];
  for (const keys of ['e', 'la', 'kiln d', 'elan f', 'volume 17', 'jetty amber c']) {
    if (keys.length > 1) await app.type(keys.slice(0, -1));
    await setTimeout(500);
    const found = await timeUntil(app, 'keydown', '.hits', null);
    xdotool('key', keys.at(-1));
    times.push(await found());
    await app.press('Escape');
  }
  return times;
}

nativeTest('1,000 files, 100,000 levels and 20,000 solutions', async ({ desk }) => {
  const folder = writeCollection(join(desk.folder, 'packs'), FILES);
  const first = await desk.launch();
  await moveIn(first, folder);
  await first.quit();

  const [firstOpenings, laterOpenings, searches, rises] = [[], [], [], []];
  for (let run = 0; run < 3; run++) {
    const app = await desk.launch();
    const { pid } = app.electron.process();
    await setTimeout(SETTLING);
    const before = memoryOf(pid, 'Pss');
    firstOpenings.push(await timeOpening(app));
    await setTimeout(SETTLING);
    searches.push(...(await timeSearches(app)));
    await app.page.getByRole('button', { name: 'Back to the board' }).click();
    await shows(app.status, 'Moves 0');
    laterOpenings.push(await timeOpening(app));
    await setTimeout(SETTLING);
    rises.push(Math.round(memoryOf(pid, 'Pss') - before));
    await app.quit();
  }
  report('Opening the library, first after a start', firstOpenings);
  report('Opening it again', laterOpenings);
  report('Key to search results', searches);
  console.log(`More memory (PSS) with the library open: ${rises.join(', ')} MB`);
});

nativeTest('play while those files are read', async ({ desk }) => {
  const app = await desk.launch();
  await app.drop(writeCollection(join(desk.folder, 'packs'), FILES));
  await shows(() => app.text('.library'), 'Volume');
  await app.page.getByRole('button', { name: 'Back to the board' }).click();
  await shows(app.status, 'Moves 0');
  const stop = await timeEvents(app, 'keydown');
  xdotool('key', '--delay', 33, ...Array(40).fill(['Up', 'Down']).flat());
  const { work, waits } = await stop();
  await app.press('ctrl+shift+l');
  await shows(() => app.text('.banners'), 'Reading');
  report('Key to frame while indexing', work);
  report("A key's wait while indexing", waits);
});

nativeTest('ten times the files, on the command line', async ({ desk }) => {
  const times = [FILES / 10, FILES, FILES * 10].map((files) => {
    const [folder, data] = ['packs', 'data'].map((name) => join(desk.folder, name));
    writeCollection(folder, files);
    const began = performance.now();
    const added = sokoban(['library', 'add', folder, '--json', `--user-data-dir=${data}`]);
    const time = performance.now() - began;
    expect(added.json().packs.filter(({ path }) => path)).toHaveLength(files);
    rmSync(data, { recursive: true });
    return time;
  });
  console.log(`Indexing 100, 1,000 and 10,000 files: ${times.map(seconds).join(', ')}`);
});
