import type { RunningApp } from './running-app';
import { until } from './wait';

/** From now on the processes of this job are not told their task until `letGo`, so they last however long a test takes. */
export async function holdJobs({ electron }: RunningApp, name: string) {
  await electron.evaluate(({ utilityProcess }, serviceName) => {
    const state = { started: 0, held: new Map() };
    globalThis.heldJobs = { ...globalThis.heldJobs, [serviceName]: state };
    const { fork } = utilityProcess;
    utilityProcess.fork = (...args) => {
      const child = fork(...args);
      if (args[2].serviceName !== serviceName) return child;
      state.started++;
      const post = child.postMessage.bind(child);
      child.postMessage = (message) => state.held.set(child, () => post(message));
      child.on('exit', () => state.held.delete(child));
      return child;
    };
  }, name);
  return {
    started: () => electron.evaluate((_, job) => heldJobs[job].started, name),
    /** The oldest that is held, once there is one. */
    async letGo() {
      await until(`the job ${name}`, () => electron.evaluate((_, job) => heldJobs[job].held.size, name));
      await electron.evaluate((_, job) => {
        const [[child, post]] = heldJobs[job].held;
        heldJobs[job].held.delete(child);
        post();
      }, name);
    },
  };
}

/** The next process to start reports a fatal error of V8, in the way that Electron does. */
export function breakNextJob({ electron }: RunningApp) {
  return electron.evaluate(({ utilityProcess }) => {
    const { fork } = utilityProcess;
    utilityProcess.fork = (...args) => {
      utilityProcess.fork = fork;
      const child = fork(...args);
      return child.once('spawn', () => setImmediate(() => child.emit('error', 'FatalError', '', '')));
    };
  });
}

/** The process that is running this job, if any. */
export function processOf(app: RunningApp, job: string) {
  return app.electron.evaluate(
    ({ app }, wanted) => app.getAppMetrics().find(({ name }) => name === wanted)?.pid,
    job,
  );
}
