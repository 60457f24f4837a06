import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { electronArguments, electronEnvironment } from '../../build/setup/launch.js';
import { GAMEPAD_WATCH } from '../../src/shared/app/gamepad';
import { PALETTES } from '../../src/shared/sokoban/picture/palette';
import { hasVirtualDisplay, startDisplay, xdotool } from '../app/support/display';
import { ROOT } from '../app/support/running-app';
import { until } from '../app/support/wait';
import { sokoban } from '../support/command-line';
import { writeCollection } from './library/collection';
import { percentile } from './measure';
import { memoryOf, processorTimeOf } from './start/processes';
import { openScreen } from './start/screen';

const ROUNDS = Number(process.env.ROUNDS ?? 15);
const EMPTY_PAGE = '#123456';
/** Until the window has stopped looking out for a gamepad. */
const SETTLING = GAMEPAD_WATCH + 5000;
const IDLE = 20_000;

const folder = mkdtempSync(join(tmpdir(), 'sokoban-bench-'));
const pack = join(folder, 'pack.xml');
const EMPTY = { name: 'An empty window', root: join(folder, 'empty'), args: [], colour: EMPTY_PAGE };
const BUILT_IN = { name: 'A built-in pack', root: ROOT, args: [], colour: PALETTES.light.wall };
const FILE = { ...BUILT_IN, name: 'A pack from a file', args: [pack] };
const FIRST_EMPTY = { ...EMPTY, name: 'An empty window, the very first start', isFirst: true };
const FIRST = { ...FILE, name: 'A pack from a file, the very first start', isFirst: true };
const FULL = { ...BUILT_IN, name: 'A full library' };

let screen: ReturnType<typeof openScreen>;
let stopDisplay = () => {};

beforeAll(async () => {
  if (!hasVirtualDisplay) return;
  stopDisplay = await startDisplay('-fbdir', folder);
  screen = openScreen(folder);
  copyFileSync(join(ROOT, 'levels/market-day.xml'), pack);
  mkdirSync(EMPTY.root);
  const files = {
    'package.json': '{ "name": "empty", "main": "main.js" }',
    'index.html': `<!doctype html><body style="background: ${EMPTY_PAGE}">`,
    'main.js': `const { app, BrowserWindow } = require('electron');
      app.whenReady().then(() => new BrowserWindow({ width: 1100, height: 760 }).loadFile('index.html'));`,
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(EMPTY.root, name), content);
});

afterAll(() => {
  stopDisplay();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

/** With no debugger attached, from the start of the process until the screen shows the page or the board. */
async function start({ name, root, args, colour, isFirst = false }) {
  if (isFirst) rmSync(join(folder, name), { recursive: true, force: true, maxRetries: 5 });
  const all = electronArguments(
    root,
    [`--user-data-dir=${join(folder, name)}`, ...args],
    process.getuid() === 0,
  );
  const began = performance.now();
  const child = spawn(process.env.SOKOBAN_ELECTRON, all, {
    env: electronEnvironment(process.env),
    stdio: 'ignore',
  });
  while (!screen.shows(colour) && performance.now() - began < 30_000) await setTimeout(4);
  const milliseconds = performance.now() - began;
  expect(screen.shows(colour), name).toBe(true);
  return {
    milliseconds,
    pid: child.pid,
    async stop() {
      child.kill();
      await once(child, 'exit');
      await until('the window to go', () => !screen.shows(colour));
    },
  };
}

function compare(what: string, unit: string, rows: [name: string, value: number][]) {
  const lines = rows.map(
    ([name, value]) => `  ${name}: ${value.toFixed(0)} ${unit}, ${(value / rows[0][1]).toFixed(2)} times`,
  );
  console.log([what, ...lines].join('\n'));
}

test.runIf(hasVirtualDisplay)('start, against an empty window', async () => {
  const packs = writeCollection(join(folder, 'packs'), 1000);
  const data = `--user-data-dir=${join(folder, FULL.name)}`;
  expect(sokoban(['library', 'add', packs, data]).status).toBe(0);
  expect(sokoban(['import', packs, '--mine', data]).status).toBe(0);
  const times = new Map([EMPTY, BUILT_IN, FILE, FULL, FIRST_EMPTY, FIRST].map((kind) => [kind, []]));
  // In turns, so that a change in the machine's load falls on all alike. The first round fills the caches.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [kind, samples] of times) {
      const { milliseconds, stop } = await start(kind);
      await setTimeout(700);
      await stop();
      if (round > 0) samples.push(milliseconds);
    }
  }
  compare(
    `Start, median of ${ROUNDS}`,
    'ms',
    [...times].map(([{ name }, samples]) => [name, percentile(samples, 0.5)]),
  );
});

test.runIf(hasVirtualDisplay)('memory and idling, against an empty window', async () => {
  const rows = [];
  const measure = async (name: string, pid: number) => {
    await setTimeout(SETTLING);
    const before = processorTimeOf(pid);
    await setTimeout(IDLE);
    rows.push({
      name,
      Pss: memoryOf(pid, 'Pss'),
      Rss: memoryOf(pid, 'Rss'),
      busy: processorTimeOf(pid) - before,
    });
  };
  // A first start has more to set up.
  for (const kind of [EMPTY, FILE]) await (await start(kind)).stop();
  const empty = await start(EMPTY);
  await measure(EMPTY.name, empty.pid);
  await empty.stop();
  const app = await start(FILE);
  await measure('A pack, just opened', app.pid);
  xdotool(
    'key',
    '--delay',
    40,
    ...Array(5).fill(['Left', 'Left', 'Up', 'Up', 'Right', 'Right', 'Down', 'Down']).flat(),
  );
  await measure('After play, with sound', app.pid);
  await app.stop();
  for (const kind of ['Pss', 'Rss'])
    compare(
      `Memory, ${kind}`,
      'MB',
      rows.map((row) => [row.name, row[kind]]),
    );
  console.log(
    `Processor time in ${IDLE / 1000} s of idling: ${rows.map(({ name, busy }) => `${name}: ${busy} ms`).join('; ')}`,
  );
});
