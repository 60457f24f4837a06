import { fail, messageOf } from '../../shared/base/result';
import { JOBS, type JobName } from './table';

type AnyJob = (input: unknown, report: (update: unknown) => void) => Promise<unknown>;

// The entry of a utility process: it does one job, and the main process then ends it.
process.parentPort.once('message', async ({ data: { name, input } }) => {
  const job = JOBS[name as JobName] as AnyJob;
  const report = (update: unknown): void => process.parentPort.postMessage({ update });
  process.parentPort.postMessage({
    result: await job(input, report).catch((error) => fail(messageOf(error))),
  });
});
