// The entry of a thread whose jobs go wrong in every way.
import { parentPort, threadId } from 'node:worker_threads';
import { ok } from '../../../../src/shared/base/result';
import { serve } from '../../../../src/shared/jobs/runner';

const never = () => new Promise<never>(() => {});

const JOBS = {
  identify: async () => ok(threadId),
  throw: (message) => Promise.reject(new Error(message)),
  exit: () => process.exit(0),
  crash(message) {
    setImmediate(() => {
      throw new Error(message);
    });
    return never();
  },
  babble(message) {
    parentPort.postMessage(message);
    return never();
  },
  uncloneable: async () => ok(() => {}),
  async spin(_input, report) {
    report('begun');
    for (;;);
  },
};

parentPort.on('message', (order) => serve(JOBS, order, (reply) => parentPort.postMessage(reply)));
