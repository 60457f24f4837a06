import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { xdotool } from '../app/support/display';
import { nativeTest, shows } from '../app/support/fixture';
import { corpusFile, hasCorpus, percentile } from './measure';

/** From a drop to the frame with the first board, with the longest that either process was deaf meanwhile. */
async function timeLoad(desk, path: string) {
  const app = await desk.launch();
  const main = await app.electron.evaluateHandle(({ app }) => {
    const memory = () =>
      app.getAppMetrics().reduce((sum, { memory }) => sum + memory.workingSetSize / 1024, 0);
    const state = { before: memory(), peak: 0, longestGap: 0, last: Date.now() };
    setInterval(() => {
      state.longestGap = Math.max(state.longestGap, Date.now() - state.last);
      state.peak = Math.max(state.peak, memory());
      state.last = Date.now();
    }, 10);
    return state;
  });
  const page = await app.page.evaluateHandle(() => {
    const title = document.title;
    let [started, last, longestGap] = [0, performance.now(), 0];
    addEventListener('drop', () => (started = performance.now()), true);
    const shown = new Promise((done) => {
      const onFrame = () => {
        longestGap = Math.max(longestGap, performance.now() - last);
        last = performance.now();
        if (document.title === title) requestAnimationFrame(onFrame);
        else setTimeout(() => done({ time: performance.now() - started, longestGap }));
      };
      requestAnimationFrame(onFrame);
    });
    return { shown };
  });
  await app.drop(path);
  const { time, longestGap } = await page.evaluate(({ shown }) => shown);
  const { before, peak, longestGap: mainGap } = await main.jsonValue();
  return { app, time, megabytes: peak - before, freeze: Math.max(longestGap, mainGap) };
}

nativeTest.runIf(hasCorpus)('a large file, and ten times that', async ({ desk }) => {
  const content = readFileSync(corpusFile('all-plain-text.slc'));
  const paths = [
    desk.write('once.txt', content),
    desk.write('tenfold.txt', Buffer.concat(Array(10).fill(content))),
  ];
  const results = [];
  for (const path of paths) {
    const runs = [];
    for (let run = 0; run < 3; run++) {
      desk.writeSettings({});
      runs.push(await timeLoad(desk, path));
      await runs.at(-1).app.quit();
    }
    const [time, megabytes, freeze] = ['time', 'megabytes', 'freeze'].map((key) =>
      percentile(
        runs.map((run) => run[key]),
        0.5,
      ),
    );
    console.log(
      `${path.split(/[\\/]/).at(-1)}: first board in ${time.toFixed(0)} ms, ${megabytes.toFixed(0)} MB more at the peak, longest pause ${freeze.toFixed(0)} ms`,
    );
    results.push({ time, megabytes });
  }
  const [once, tenfold] = results;
  console.log(
    `Ten times the file: ${(tenfold.time / once.time).toFixed(1)} times the time, ${(tenfold.megabytes / once.megabytes).toFixed(1)} times the memory`,
  );
});

nativeTest.runIf(hasCorpus)('scrolling through 11,636 levels', async ({ desk }) => {
  const app = await desk.launch([corpusFile('all-plain-text.slc')]);
  await shows(() => app.text('.level-name'), '11,636');
  const list = app.page.getByRole('listbox');
  const watcher = await list.evaluateHandle((element) => {
    const state = { frames: 0, blank: 0, longestGap: 0, last: performance.now() };
    const onFrame = () => {
      const { x, y, height } = element.getBoundingClientRect();
      const isCovered = [2, height / 2, height - 2].every((down) =>
        document.elementFromPoint(x + 40, y + down)?.closest('[role=option]'),
      );
      const isDrawn = [...element.querySelectorAll('canvas')].every((canvas) => canvas.hasAttribute('width'));
      Object.assign(state, {
        frames: state.frames + 1,
        blank: state.blank + Number(!isCovered || !isDrawn),
        longestGap: Math.max(state.longestGap, performance.now() - state.last),
        last: performance.now(),
      });
      requestAnimationFrame(onFrame);
    };
    requestAnimationFrame(onFrame);
    return state;
  });
  const { x, y, width, height } = await list.boundingBox();
  await app.pointAt(x + width - 5, y + 16);
  await app.mouse('down');
  for (let down = 16; down < height - 30; down += 3) await app.pointAt(x + width - 5, y + down);
  await app.mouse('up');
  await app.pointAt(x + 60, y + 100);
  xdotool('click', '--repeat', 150, '--delay', 15, 4);
  expect(await list.evaluate((element) => element.scrollTop)).toBeGreaterThan(500_000);
  const { frames, blank, longestGap } = await watcher.jsonValue();
  console.log(
    `Scrolling: ${blank} of ${frames} frames had a blank; the longest took ${longestGap.toFixed(0)} ms`,
  );
});
