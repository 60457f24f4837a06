import { expect } from 'vitest';
import { xdotool } from '../app/support/display';
import { nativeTest, shows } from '../app/support/fixture';
import { corpusFile, hasCorpus, report } from './measure';

/** From the next event of this type until the element's text passes `pattern`. */
function timeUntil(app, type: string, selector: string, pattern: string) {
  return app.page.evaluateHandle(
    ([name, place, source]) => {
      let started = 0;
      addEventListener(name, () => (started = performance.now()), { capture: true, once: true });
      const time = new Promise((done) => {
        const observer = new MutationObserver(() => {
          if (!started || !new RegExp(source).test(document.querySelector(place)?.textContent ?? '')) return;
          observer.disconnect();
          done(performance.now() - started);
        });
        observer.observe(document.body, { subtree: true, childList: true, characterData: true });
      });
      return { time };
    },
    [type, selector, pattern],
  );
}

nativeTest.runIf(hasCorpus)('the first hint on every Microban level', async ({ desk }) => {
  const app = await desk.launch([corpusFile('microban.slc')]);
  const times = [];
  for (let number = 1; number <= 155; number++) {
    await shows(() => app.text('.level-name'), `${number} of 155`);
    const watch = await timeUntil(app, 'keydown', '[aria-label=Hint]', 'Push the box|could not work');
    xdotool('key', 'h');
    times.push(await watch.evaluate(({ time }) => time));
    await app.press('Next');
  }
  report('H to the first hint', times);
  console.log(`Within 100 ms: ${times.filter((time) => time < 100).length} of ${times.length}`);
});

nativeTest.runIf(hasCorpus)('stopping a search', async ({ desk }) => {
  desk.writeSettings({ panelTab: 'solver' });
  const app = await desk.launch([corpusFile('aeternus-200x200.xsb')]);
  const searchProcess = () =>
    app.electron.evaluate(({ app }) => app.getAppMetrics().find(({ name }) => name === 'search')?.pid);
  const isAlive = (pid: number) => {
    try {
      return process.kill(pid, 0);
    } catch {
      return false;
    }
  };
  const [shown, ended] = [[], []];
  for (let round = 0; round < 10; round++) {
    await app.page.getByRole('button', { name: 'From the start' }).click();
    await shows(() => app.text('.solver-report'), /[1-9] s/);
    const pid = await searchProcess();
    const watch = await timeUntil(app, 'keydown', '.solver-report', 'Stopped');
    xdotool('key', 'Escape');
    const pressed = performance.now();
    await expect.poll(() => isAlive(pid), { interval: 2 }).toBe(false);
    ended.push(performance.now() - pressed);
    shown.push(await watch.evaluate(({ time }) => time));
  }
  report('Stop, until the tab says so', shown);
  report('Stop, until the process has gone', ended);
});
