import { appendFileSync } from 'node:fs';
import { mkdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { fail, ok, type Result } from '../../shared/base/result';
import { recordSchema } from '../../shared/progress/parse-record';
import { emptyRecord, type ProgressRecord } from '../../shared/progress/progress';
import { withoutChange } from '../../shared/progress/revisions';
import { setAside, untilUndisturbed } from '../files/atomic-write';
import { causeOf, stampOf } from '../files/file-system';
import {
  identityOf,
  listFolder,
  progressFolderIn,
  readRecordFile,
  recordPath,
  writeRecordFile,
} from './record-files';

/** Writing a record is mostly waiting for the disk. */
const AT_ONCE = 16;
const KEPT_JOURNALS = 5;

const stepSchema = v.pipe(v.string(), v.parseJson(), v.object({ before: recordSchema, after: recordSchema }));
type Step = v.InferOutput<typeof stepSchema>;

/**
 * Changes to many records, beside a window or another program that may write them too. Each record is replaced whole, so a kill
 * leaves it old or new. Each change is first noted in a journal, by which it can be undone.
 */
export class Revision {
  /** The identities of the records that have changed. */
  readonly changed = new Set<string>();
  readonly #dataFolder: string;
  readonly #folder: string;
  readonly #journal: string | null;
  /** What a trial would have written. */
  readonly #tried = new Map<string, ProgressRecord>();
  #room: Promise<void> | undefined;

  /** With no `id` it is a trial, which writes nothing. */
  constructor(dataFolder: string, id: number | null) {
    this.#dataFolder = dataFolder;
    this.#folder = progressFolderIn(dataFolder);
    this.#journal = id === null ? null : journalPath(dataFolder, id);
  }

  /** Gives the record as it was. Fails for one that has to be left alone, and throws if the disk refuses. */
  change(
    board: string[],
    change: (record: ProgressRecord) => ProgressRecord,
  ): Promise<Result<ProgressRecord>> {
    const identity = identityOf(board);
    const path = recordPath(this.#folder, identity);
    return untilUndisturbed(async () => {
      let stamp = stampOf(path);
      const file = await readRecordFile(path, identity);
      if (file.state === 'newer') return fail({ code: 'recordHereNewer' });
      if (file.state === 'unreadable') return fail(causeOf(file.error));
      const before = this.#tried.get(identity) ?? (file.state === 'good' ? file.record : emptyRecord(board));
      const after = change(before);
      if (isDeepStrictEqual(before, after)) return ok(before);
      if (!this.#journal) this.#tried.set(identity, after);
      else {
        if (file.state === 'damaged') {
          setAside(path, 'damaged');
          stamp = null;
        }
        await this.#note(this.#journal, { before, after });
        await writeRecordFile(this.#folder, after, stamp);
      }
      this.changed.add(identity);
      return ok(before);
    });
  }

  /** All at once, so that the pieces of two long lines cannot mix. */
  async #note(path: string, step: Step): Promise<void> {
    this.#room ??= makeRoom(this.#dataFolder);
    await this.#room;
    appendFileSync(path, `\n${JSON.stringify(step)}`);
  }
}

/** Runs `work` on a few items at a time. After a throw it starts no more, and lets those under way finish. */
export async function inParallel<Item>(
  items: Iterable<Item>,
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  const shared = (function* () {
    yield* items;
  })();
  const workers = Array.from({ length: AT_ONCE }, async () => {
    for (const item of shared) await work(item);
  });
  for (const outcome of await Promise.allSettled(workers))
    if (outcome.status === 'rejected') throw outcome.reason;
}

/** Takes back the revision `of`, or the latest. That is a revision too, so that undoing it does the work again. */
export async function undoRevision(
  revision: Revision,
  dataFolder: string,
  of: number | undefined,
  report: (share: number) => void,
): Promise<Result<null>> {
  const id = (await journalIds(dataFolder)).find((each) => each === (of ?? each));
  if (id === undefined) return fail({ code: 'undoGone' });
  const path = journalPath(dataFolder, id);
  const byPuzzle = new Map<string, Step[]>();
  // A line that a kill cut off is of a change that was never made.
  for (const line of (await readFile(path, 'utf8')).split('\n')) {
    const step = v.safeParse(stepSchema, line);
    if (!step.success) continue;
    const key = step.output.after.board.join();
    byPuzzle.set(key, [...(byPuzzle.get(key) ?? []), step.output]);
  }
  await inParallel(byPuzzle.values(), async (steps) => {
    await revision.change((steps[0] as Step).after.board, (record) =>
      steps.reduceRight(withoutChange, record),
    );
    report(revision.changed.size / byPuzzle.size);
  });
  await rm(path, { force: true });
  return ok(null);
}

function journalPath(dataFolder: string, id: number): string {
  return join(dataFolder, 'undo', `${id}.jsonl`);
}

/** The latest first. */
async function journalIds(dataFolder: string): Promise<number[]> {
  const names = (await listFolder(join(dataFolder, 'undo'))).filter((name) => /^\d+\.jsonl$/.test(name));
  return names.map((name) => Number.parseInt(name, 10)).sort((a, b) => b - a);
}

async function makeRoom(dataFolder: string): Promise<void> {
  await mkdir(join(dataFolder, 'undo'), { recursive: true });
  for (const id of (await journalIds(dataFolder)).slice(KEPT_JOURNALS - 1))
    await rm(journalPath(dataFolder, id), { force: true });
}
