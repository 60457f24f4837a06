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
 * For each event of this type: the page's time in its handlers, plus its time in the next frame, from the
 * first animation callback to the end of painting. Waiting for the display is not work, and is left out.
 */
export async function timeEvents(app: RunningApp, type: string) {
  const meter = await app.page.evaluateHandle((name) => {
    const state = { work: [] as number[], waits: [] as number[], isOn: true };
    let [started, handling] = [0, null];
    const begin = (event: Event) => {
      started = performance.now();
      state.waits.push(started - event.timeStamp);
    };
    const end = () => {
      handling = (handling ?? 0) + performance.now() - started;
    };
    addEventListener(name, begin, true);
    addEventListener(name, end);
    const channel = new MessageChannel();
    const onFrame = () => {
      // Asked for first, so that it runs before the app's own.
      if (state.isOn) requestAnimationFrame(onFrame);
      if (handling === null) return;
      const [handled, frameStart] = [handling, performance.now()];
      handling = null;
      channel.port1.onmessage = () => state.work.push(handled + performance.now() - frameStart);
      channel.port2.postMessage(0);
    };
    requestAnimationFrame(onFrame);
    const stop = () => {
      state.isOn = false;
      removeEventListener(name, begin, true);
      removeEventListener(name, end);
      return { work: state.work, waits: state.waits };
    };
    return { stop };
  }, type);
  return async () => {
    await app.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    return meter.evaluate(({ stop }) => stop());
  };
}
