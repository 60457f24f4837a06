import { ok } from '../../shared/base/result';
import { JobRunner, type Runner, serve } from '../../shared/jobs/runner';
import { refreshMarks } from '../progress/marks';
import { scanLibrary } from './scan';

/** The library's work that reads many files. */
export const LIBRARY_JOBS = {
  scanLibrary,

  /** Null if they are still those with this digest. */
  async refreshMarks({ dataFolder, digest }: { dataFolder: string; digest: string | null }) {
    const marks = await refreshMarks(dataFolder);
    return ok(marks.digest === digest ? null : marks);
  },
};

/** For where there is no window to keep responsive. */
export function jobsInThisProcess(): Runner<typeof LIBRARY_JOBS> {
  return new JobRunner(
    ({ onMessage }) => ({ send: (order) => void serve(LIBRARY_JOBS, order, onMessage), end() {} }),
    'pooled',
  );
}
