import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { inThreads } from '../../../../src/main/jobs/thread';
import { fail, ok } from '../../../../src/shared/base/result';
import { JobRunner } from '../../../../src/shared/jobs/runner';
import { textOf } from '../../../../src/shared/messages/text';
import { buildScript } from '../../../support/build-script';
import { inProcess } from '../../../support/jobs';

const CANCELLED = fail({ code: 'jobCancelled' });

/** Its job `held` waits until the test lets it go. */
function runnerWith(policy) {
  const workers = [];
  const begun = new Map();
  const transport = inProcess({
    echo: async (input, report) => {
      for (const update of [1, 2]) report(update);
      return ok(input);
    },
    held: (name, report) =>
      new Promise((resolve) => begun.set(name, { report, finish: () => resolve(ok(name)) })),
  });
  const jobs = new JobRunner((events, name) => {
    const { send, end } = transport(events, name);
    const worker = { ...events, isEnded: false };
    workers.push(worker);
    return {
      send,
      end() {
        worker.isEnded = true;
        end();
      },
    };
  }, policy);
  const untilBegun = (...names) => expect.poll(() => [...begun.keys()], { interval: 1 }).toEqual(names);
  return { jobs, workers, begun, untilBegun, ended: () => workers.map(({ isEnded }) => isEnded) };
}

describe.for(['disposable', 'pooled', 'single'])('with %s workers', (policy) => {
  test('updates come in order before the result, and a worker is kept unless it is disposable', async () => {
    const { jobs, ended } = runnerWith(policy);
    const updates = [];
    expect(ended()).toEqual([]);
    for (const input of 'ab')
      expect(await jobs.run('echo', input, { onUpdate: (update) => updates.push(update) })).toEqual(
        ok(input),
      );
    expect(updates).toEqual([1, 2, 1, 2]);
    expect(ended()).toEqual(policy === 'disposable' ? [true, true] : [false]);
  });

  test('an aborted job fails at once and is heard no more; only the single worker survives it', async () => {
    const { jobs, begun, untilBegun, ended } = runnerWith(policy);
    const [controller, updates] = [new AbortController(), []];
    const job = jobs.run('held', 'a', {
      signal: controller.signal,
      onUpdate: (update) => updates.push(update),
    });
    await untilBegun('a');
    begun.get('a').report('on its way');
    controller.abort();
    expect(await job).toEqual(CANCELLED);
    expect(ended()).toEqual([policy !== 'single']);
    const next = jobs.run('echo', 'b');
    begun.get('a').finish();
    expect(await next).toEqual(ok('b'));
    expect(updates).toEqual([]);
  });

  test('a job that is aborted already starts no worker', async () => {
    const { jobs, workers } = runnerWith(policy);
    expect(await jobs.run('echo', 1, { signal: AbortSignal.abort() })).toEqual(CANCELLED);
    expect(workers).toEqual([]);
  });

  test('a death costs only the job in hand', async () => {
    const { jobs, workers } = runnerWith(policy);
    const results = Promise.all([jobs.run('held', 'a'), jobs.run('echo', 'b')]);
    workers[0].onDeath('');
    expect(await results).toEqual([fail({ code: 'jobDied' }), ok('b')]);
  });

  test('an input that cannot be sent, and an unknown job, fail alone', async () => {
    const { jobs } = runnerWith(policy);
    expect(
      await Promise.all([jobs.run('echo', () => {}), jobs.run('dance', 1), jobs.run('echo', 1)]),
    ).toEqual([
      fail({ code: 'verbatim', text: expect.stringContaining('could not be cloned') }),
      fail({ code: 'verbatim', text: 'there is no job called dance' }),
      ok(1),
    ]);
  });

  test('a worker that cannot be started fails its job', async () => {
    const jobs = new JobRunner(() => {
      throw new Error('no more processes');
    }, policy);
    expect(await jobs.run('echo', 1)).toEqual(fail({ code: 'verbatim', text: 'no more processes' }));
  });

  test('closing settles every job and ends every worker', async () => {
    const { jobs, ended } = runnerWith(policy);
    const results = Promise.all([jobs.run('held', 'a'), jobs.run('held', 'b')]);
    jobs.close();
    expect(await results).toEqual([CANCELLED, CANCELLED]);
    expect(ended()).toEqual(policy === 'single' ? [true] : [true, true]);
  });
});

test('jobs take turns in a single worker, and one that is aborted while it waits is skipped', async () => {
  const { jobs, begun, untilBegun, ended } = runnerWith('single');
  const controller = new AbortController();
  void jobs.run('held', 'a');
  const skipped = jobs.run('held', 'b', { signal: controller.signal });
  void jobs.run('held', 'c');
  await untilBegun('a');
  controller.abort();
  expect(await skipped).toEqual(CANCELLED);
  begun.get('a').finish();
  await untilBegun('a', 'c');
  expect(ended()).toEqual([false]);
});

test('a worker that dies while idle is replaced', async () => {
  const { jobs, workers, ended } = runnerWith('single');
  await jobs.run('echo', 1);
  workers[0].onDeath();
  expect(await jobs.run('echo', 2)).toEqual(ok(2));
  expect(ended()).toEqual([true, false]);
});

describe('in real threads', () => {
  const folder = mkdtempSync(join(tmpdir(), 'threads-'));
  let script: string;
  beforeAll(async () => {
    script = await buildScript(join(import.meta.dirname, 'faulty-thread.ts'), folder);
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  function threads(entry = script) {
    const jobs = new JobRunner(inThreads(entry), 'pooled');
    onTestFinished(() => jobs.close());
    return jobs;
  }

  test.for([
    ['throw', 'a fault', 'a fault'],
    ['throw', '', 'stopped unexpectedly'],
    ['crash', 'a late fault', 'a late fault'],
    ['exit', null, 'stopped unexpectedly'],
    ['uncloneable', null, 'could not be cloned'],
    ['babble', null, 'could not be read'],
    ['babble', 'result', 'could not be read'],
    ['babble', { result: { ok: true } }, 'could not be read'],
    ['babble', { result: { ok: false, error: '' } }, 'could not be read'],
  ])('%s with %j fails with a cause, and the next job has a fresh thread', async ([name, input, cause]) => {
    const jobs = threads();
    const first = await jobs.run('identify', null);
    expect(await jobs.run('identify', null)).toEqual(first);
    expect(textOf((await jobs.run(name, input)).error)).toContain(cause);
    expect((await jobs.run('identify', null)).value).toBeGreaterThan(first.value);
  });

  test('a thread that cannot load fails its job', async () => {
    const result = await threads(join(folder, 'absent.mjs')).run('identify', null);
    expect(textOf(result.error)).toContain('absent.mjs');
  });

  test('an endless job can be aborted', async () => {
    const controller = new AbortController();
    const options = { signal: controller.signal, onUpdate: () => controller.abort() };
    expect(await threads().run('spin', null, options)).toEqual(CANCELLED);
  });
});
