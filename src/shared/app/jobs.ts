import type { Result } from '../base/result';
import type { InputOf, Runner } from '../jobs/runner';
import type { LONG_JOBS, QUICK_JOBS } from '../jobs/table';
import type { EncodingPreview } from '../packs/encodings';
import type { ProgressTask, Tally } from '../progress/revisions';
import type { Board } from '../sokoban/board';
import type { SearchOutcome, SearchRequest, SearchUpdate } from '../solver/requests';

/** The window's jobs that the main process runs for it, each in a process of its own. */
type DesktopJobs = Pick<typeof LONG_JOBS, 'generate' | 'think'> & {
  /** With a `keeper`, a search that runs out of time goes on when it is asked for again. */
  search(
    input: { board: Board; request: SearchRequest; keeper?: number },
    report: (update: SearchUpdate) => void,
  ): Promise<Result<SearchOutcome>>;
  /** Keeps the process of that keeper's searches, until it is cancelled. */
  keepSearch(input: { keeper: number }): Promise<Result<null>>;
  progressTask(input: ProgressTask, report: (share: number) => void): Promise<Result<Tally>>;
  previewEncodings(
    input: { packId: number },
    report: (preview: EncodingPreview) => void,
  ): Promise<Result<null>>;
};

export type DesktopOrder = {
  [Name in keyof DesktopJobs]: { name: Name; input: InputOf<DesktopJobs[Name]> };
}[keyof DesktopJobs];

/** All the work that the window has done elsewhere. */
export type Jobs = Runner<typeof QUICK_JOBS & DesktopJobs>;

/** Small levels are answered by the window's own worker, sooner than a process could start. */
export const QUICK_SECONDS = 0.06;
