import { basename, join } from 'node:path';
import { app } from 'electron';
import { t } from '../../shared/messages/text';
import { events, log, reportProblem } from '../ipc/events';
import { ProgressStore } from './store';

export const progressStore = new ProgressStore(join(app.getPath('userData'), 'progress'), {
  damaged(cause, setAsideAs) {
    reportProblem(t('progressDamaged', { cause }));
    log('info', t('progressSetAside', { file: basename(setAsideAs), folder: progressStore.folder }));
  },
  unreadable: (cause) => reportProblem(t('progressUnreadable', { cause })),
  newer: () => reportProblem(t('progressNewer')),
  merged: (before, after) => events.tell('progressMerged', { before, after }),
  failing(cause) {
    const text = t('progressFailing', { cause });
    log('error', text);
    events.tell('savingProblem', text);
  },
  recovered() {
    log('info', t('progressRecovered'));
    events.tell('savingProblem', null);
  },
});
