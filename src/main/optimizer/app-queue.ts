import { app } from 'electron';
import { events, reportProblem } from '../ipc/events';
import { jobs } from '../jobs/host';
import { chosenEncoding, pathOfSource } from '../library/pack-sources';
import { progressStore } from '../progress/app-progress';
import { PackQueue } from './queue';

// It is loaded when a queue is started, or after the first board if one is stored.

export const packQueue = new PackQueue({
  jobs,
  store: progressStore,
  dataFolder: app.getPath('userData'),
  fileOf: (source) => ({ path: pathOfSource(source), encoding: chosenEncoding(source) }),
  changed: (status) => events.tell('queueChanged', status),
  gained: (gained) => events.isListening && events.tell('queueGained', gained),
  report: reportProblem,
});

let isSuspended = false;

app.on('will-quit', (event) => {
  if (isSuspended) return;
  event.preventDefault();
  void packQueue.suspend().finally(() => {
    isSuspended = true;
    // Not at once: Electron ignores a quit that comes while it is still dealing with this one.
    setImmediate(() => app.quit());
  });
});
