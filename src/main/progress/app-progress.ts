import { basename, join } from 'node:path';
import { app } from 'electron';
import { t } from '../../shared/messages/text';
import type { ProgressRecord } from '../../shared/progress/progress';
import { causeOf } from '../files/file-system';
import { events, log, reportProblem } from '../ipc/events';
import { identityOf, readRecordFile, recordPath } from './record-files';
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

/** In milliseconds. Listing a folder of thousands of records would hold up the board, and a run through the levels. */
const TIDYING_DELAY = 500;

let tidying: NodeJS.Timeout | undefined;
let isSwept = false;

/** What sync tools and kills have left beside the records is merged in soon afterwards. */
export function loadProgress(board: readonly string[], visit?: number): Promise<ProgressRecord | null> {
  clearTimeout(tidying);
  tidying = setTimeout(tidy, TIDYING_DELAY);
  return progressStore.load(board, visit);
}

/** A record that cannot be read is null here, and reported when its level is opened. */
export async function readRecords(boards: readonly string[][]): Promise<(ProgressRecord | null)[]> {
  await progressStore.flush();
  const records: (ProgressRecord | null)[] = [];
  for (const identity of boards.map(identityOf)) {
    const file = await readRecordFile(recordPath(progressStore.folder, identity), identity);
    records.push(file.state === 'good' ? file.record : null);
  }
  return records;
}

async function tidy(): Promise<void> {
  await progressStore.flush();
  if (isSwept) return;
  isSwept = true;
  await progressStore
    .sweep()
    .catch((error) =>
      log('warning', t('couldNotTidy', { folder: progressStore.folder, cause: causeOf(error) })),
    );
}
