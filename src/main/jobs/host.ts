import { join } from 'node:path';
import { app, utilityProcess } from 'electron';
import { JobRunner, type Transport } from '../../shared/jobs/runner';
import type { JOBS } from './table';

const inUtilityProcess: Transport = ({ onMessage, onDeath }, serviceName) => {
  const child = utilityProcess.fork(join(app.getAppPath(), 'out/main/job.js'), [], { serviceName });
  child.on('message', onMessage).on('exit', () => onDeath());
  return {
    send: (order) => child.postMessage(order),
    // A process cannot be killed until it has started.
    end: () => child.kill() || child.once('spawn', () => child.kill()),
  };
};

/** Each job has a process of its own, which can die, or be cancelled, at no cost to the game. */
export const jobs = new JobRunner<typeof JOBS>(inUtilityProcess, 'disposable');
