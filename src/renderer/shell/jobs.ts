import type { DesktopOrder, Jobs } from '../../shared/app/jobs';
import { messageOf } from '../../shared/base/result';
import { JobRunner, type Transport, type WorkerEvents } from '../../shared/jobs/runner';
import type { QUICK_JOBS } from '../../shared/jobs/table';
import { t } from '../../shared/messages/text';
import { desktop } from './desktop';

const inWebWorker: Transport = ({ onMessage, onDeath }) => {
  const worker = new Worker(new URL('./job-worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('message', ({ data }) => onMessage(data));
  worker.addEventListener('messageerror', () => onMessage(null));
  worker.addEventListener('error', (event) => {
    // The job's failure says it; otherwise it would reach the page as an error of its own, too.
    event.preventDefault();
    onDeath(event.message ?? t('jobNotLoaded'));
  });
  return { send: (order) => worker.postMessage(order), end: () => worker.terminate() };
};

/** By the numbers that tell their updates apart. */
const onDesktop = new Map<number, WorkerEvents>();
let lastId = 0;

desktop.on('jobUpdate', ({ id, update }) => onDesktop.get(id)?.onMessage({ update }));

const overBridge: Transport = (events) => {
  const id = ++lastId;
  onDesktop.set(id, events);
  return {
    send: (order) =>
      desktop.runJob(id, order as DesktopOrder).then(
        (result) => onDesktop.delete(id) && events.onMessage({ result }),
        (error) => events.onDeath(messageOf(error)),
      ),
    end: () => onDesktop.delete(id) && desktop.cancelJob(id),
  };
};

const quick: Jobs = new JobRunner(inWebWorker, 'single');
const long: Jobs = new JobRunner(overBridge, 'disposable');
const IS_QUICK: Record<keyof typeof QUICK_JOBS, true> = {
  deadlock: true,
  lastSafeMove: true,
  lostTargets: true,
  boxesThatReach: true,
  walkThrough: true,
  pushesLeft: true,
  quickSearch: true,
};

export const jobs: Jobs = {
  run: (name, input, options) => (name in IS_QUICK ? quick : long).run(name, input, options),
};
