import { setTimeout } from 'node:timers/promises';
import { expect } from 'vitest';
import { GAMEPAD_WATCH } from '../../src/shared/app/gamepad';
import { nativeTest, shows } from '../app/support/fixture';
import type { RunningApp } from '../app/support/running-app';
import { xmlLevel, xmlPack } from '../support/boards';
import { memoryOf } from './start/processes';

const LEVELS = 51;
const ROUNDS = 10;
const levelOf = (index: number) => {
  const hall = '-'.repeat(index + 1);
  const wall = '#'.repeat(index + 8);
  return xmlLevel(`Level ${index + 1}`, `${wall}|#@$--${hall}.#|#----${hall}-#|#----${hall}-#|${wall}`);
};
const PACK = xmlPack(Array.from({ length: LEVELS }, (_, index) => levelOf(index)));

/** Sends the page key events, with a frame after every few: real keys would take an hour. */
function press(app: RunningApp, keys: string[], perFrame: number) {
  return app.page.evaluate(
    async ([all, few]) => {
      for (const [index, key] of all.entries()) {
        const title = document.title;
        document.activeElement.dispatchEvent(
          new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }),
        );
        if (index % few === 0) await new Promise(requestAnimationFrame);
        while (key.startsWith('Page') && document.title === title) await new Promise(requestAnimationFrame);
      }
    },
    [keys, perFrame] as const,
  );
}

async function weigh(app: RunningApp) {
  // Until saving is over and the sound has gone to sleep.
  await setTimeout(4000);
  const devTools = await app.page.context().newCDPSession(app.page);
  for (let pass = 0; pass < 3; pass++) await devTools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devTools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await devTools.send('Memory.getDOMCounters');
  await devTools.detach();
  const mainHeap = await app.electron.evaluate(() => {
    process.getBuiltinModule('v8').setFlagsFromString('--expose-gc');
    process.getBuiltinModule('vm').runInNewContext('gc')();
    return process.memoryUsage().heapUsed;
  });
  const kilobytes = (bytes: number) => Math.round(bytes / 1024);
  return {
    'page heap, kB': kilobytes(usedSize),
    'main heap, kB': kilobytes(mainHeap),
    nodes,
    listeners: jsEventListeners,
    'all processes, MB': Math.round(memoryOf(app.electron.process().pid, 'Pss')),
    'without files, MB': Math.round(memoryOf(app.electron.process().pid, 'Pss_Anon')),
  };
}

async function framesWhileIdle(app: RunningApp) {
  await setTimeout(GAMEPAD_WATCH);
  const devTools = await app.page.context().newCDPSession(app.page);
  const trace = [];
  devTools.on('Tracing.dataCollected', ({ value }) => trace.push(...value));
  await devTools.send('Tracing.start', {
    categories: '-*,devtools.timeline,disabled-by-default-devtools.timeline.frame',
  });
  await setTimeout(5000);
  await app.page.evaluate(() => console.timeStamp('quiet'));
  // A move at the end shows that the trace does see frames.
  await press(app, ['ArrowDown', 'ArrowUp'], 1);
  await setTimeout(300);
  const complete = new Promise((done) => devTools.once('Tracing.tracingComplete', done));
  await devTools.send('Tracing.end');
  await complete;
  const end = trace.find(({ name }) => name === 'TimeStamp').ts;
  const work = trace.filter(({ name }) =>
    ['DrawFrame', 'Paint', 'FireAnimationFrame', 'TimerFire'].includes(name),
  );
  expect(work.some(({ ts, name }) => ts > end && name === 'FireAnimationFrame')).toBe(true);
  return work.filter(({ ts }) => ts < end).length;
}

nativeTest(
  '10,000 level changes and 100,000 moves leave nothing behind',
  async ({ desk }) => {
    const app = await desk.open(PACK);
    const thereAndBack = ['PageDown', 'PageUp'].flatMap((key) => Array(LEVELS - 1).fill(key));
    const changeLevels = () => press(app, Array(10).fill(thereAndBack).flat(), 1);
    // The box goes to and fro, and each line is played again from the start, so the history itself stays as it is.
    const lap = 'RightDownRightRightUpLeftDownLeftLeftUp'.match(/[A-Z][a-z]+/g).map((way) => `Arrow${way}`);
    const line = Array(100).fill(lap).flat();
    const play = async () => {
      await press(
        app,
        Array(10)
          .fill(['r', ...line])
          .flat(),
        25,
      );
      await shows(app.status, 'Moves 1,000 Pushes 200');
    };
    const rows = [];
    // The first round fills the log and the caches, and compiles the code.
    for (let round = 0; round < ROUNDS; round++) {
      await changeLevels();
      await play();
      rows.push(await weigh(app));
    }
    console.table(rows);
    const frames = await framesWhileIdle(app);
    console.log(`Frames, paints and timers in 5 s of idling: ${frames}`);
    expect(frames).toBe(0);
    const [before, after] = rows.slice(-2);
    expect(after).toMatchObject({ nodes: before.nodes, listeners: before.listeners });
    for (const heap of ['page heap, kB', 'main heap, kB'])
      expect(after[heap] - before[heap]).toBeLessThan(150);
    // The web worker's garbage is collected only every few rounds, so this rises and falls.
    const weights = rows.map((row) => row['without files, MB']);
    expect(Math.min(...weights.slice(-4))).toBeLessThan(Math.max(...weights.slice(0, 4)));
  },
  1_800_000,
);
