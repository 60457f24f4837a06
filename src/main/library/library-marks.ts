import { setImmediate } from 'node:timers/promises';
import { ok, type Result } from '../../shared/base/result';
import type { Runner } from '../../shared/jobs/runner';
import type { Mark } from '../../shared/progress/ranking';
import { type MarkBatches, marksIn, readCachedMarks, readMark } from '../progress/marks';
import { keyOf } from './index-entry';
import type { LIBRARY_JOBS } from './library-jobs';

/** The progress on every puzzle: at first as it was cached, and then as a job finds it. */
export class LibraryMarks {
  readonly #dataFolder: string;
  readonly #jobs: Runner<typeof LIBRARY_JOBS>;
  #byKey = new Map<number, Mark>();
  #digest: string | null = null;

  constructor(dataFolder: string, jobs: Runner<typeof LIBRARY_JOBS>) {
    this.#dataFolder = dataFolder;
    this.#jobs = jobs;
  }

  get byKey(): ReadonlyMap<number, Mark> {
    return this.#byKey;
  }

  async load(): Promise<void> {
    const cached = await readCachedMarks(this.#dataFolder);
    if (cached) await this.#take(cached);
  }

  /** Looks at every record. Tells whether anything has changed. */
  async refresh(): Promise<Result<boolean>> {
    const marks = await this.#jobs.run('refreshMarks', {
      dataFolder: this.#dataFolder,
      digest: this.#digest,
    });
    if (!marks.ok) return marks;
    if (marks.value) await this.#take(marks.value);
    return ok(marks.value !== null);
  }

  /** For a few records, which are read sooner than a job starts. */
  async reread(identities: ReadonlySet<string>): Promise<Result<boolean>> {
    for (const identity of identities) {
      const mark = await readMark(this.#dataFolder, identity);
      if (mark) this.#byKey.set(keyOf(identity), mark);
      else if (mark === null) this.#byKey.delete(keyOf(identity));
      this.#digest = null;
    }
    return ok(identities.size > 0);
  }

  async #take({ digest, batches }: MarkBatches): Promise<void> {
    const byKey = new Map<number, Mark>();
    for (const batch of batches) {
      for (const [identity, , mark] of marksIn(batch)) if (mark) byKey.set(keyOf(identity), mark);
      await setImmediate();
    }
    [this.#byKey, this.#digest] = [byKey, digest];
  }
}
