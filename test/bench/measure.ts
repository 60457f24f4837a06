import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { RunningApp } from '../app/support/running-app';

const CORPUS = resolve(process.env.SOKOBAN_CORPUS ?? '../shared/corpus');

export const hasCorpus = existsSync(CORPUS);
export const corpusFile = (name: string) => join(CORPUS, name);

export function percentile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export function report(what: string, values: number[]) {
  const [median, high, worst] = [0.5, 0.99, 1].map((share) => percentile(values, share).toFixed(1));
  console.log(
    `${what}: median ${median} ms, 99th percentile ${high} ms, worst ${worst} ms (${values.length} samples)`,
  );
}

/**
 * Starts Chromium's tracing, and returns what stops it. `work` is, for each event of this type, the page's task that
 * handled it plus the one that drew the next frame: script, layout, paint and the canvas. Waiting for the display is
 * not work. `waits` is how long each event took to reach its first handler.
 */
export async function timeEvents(app: RunningApp, type: string) {
  const waits = await app.page.evaluateHandle((name) => {
    const delays: number[] = [];
    addEventListener(name, (event) => delays.push(performance.now() - event.timeStamp), true);
    return delays;
  }, type);
  const devTools = await app.page.context().newCDPSession(app.page);
  const trace = [];
  devTools.on('Tracing.dataCollected', ({ value }) => trace.push(value));
  await devTools.send('Tracing.start', {
    categories: '-*,devtools.timeline,disabled-by-default-devtools.timeline',
  });
  return async () => {
    await app.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    const complete = new Promise((done) => devTools.once('Tracing.tracingComplete', done));
    await devTools.send('Tracing.end');
    await complete;
    await devTools.detach();
    return { work: workFor(type, trace.flat()), waits: await waits.jsonValue() };
  };
}

function workFor(type: string, trace) {
  const events = trace.filter(({ name, args }) => name === 'EventDispatch' && args.data.type === type);
  const onThread = (wanted: string) =>
    trace
      .filter(({ name, pid, tid }) => name === wanted && pid === events[0].pid && tid === events[0].tid)
      .sort((a, b) => a.ts - b.ts);
  const [tasks, frames] = [onThread('RunTask'), onThread('FireAnimationFrame')];
  const taskOf = ({ ts }) => tasks.findLast((task) => task.ts <= ts);
  return events.map((event) => {
    const busy = new Set([taskOf(event), taskOf(frames.find(({ ts }) => ts > event.ts))]);
    return [...busy].reduce((sum, { dur }) => sum + dur / 1000, 0);
  });
}
