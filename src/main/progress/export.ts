import type { Result } from '../../shared/base/result';
import type { Message } from '../../shared/messages/message';
import type { Pack, PackLevel } from '../../shared/packs/pack';
import { mergeRecords } from '../../shared/progress/merge';
import { emptyRecord, hasWork, type ProgressRecord } from '../../shared/progress/progress';
import { withProgress } from '../../shared/progress/sok/write';
import { puzzleOf } from '../../shared/sokoban/identity';
import { parseLevel } from '../../shared/sokoban/level';
import { formatFor, type WrittenPack, writePack } from '../files/pack-files';
import { conflictCopies, identityOf, readRecordFile, recordPath, storedIdentities } from './record-files';

export interface StoredProgress {
  folder: string;
  /** What is waiting in memory, because saving fails. */
  unsaved: ProgressRecord[];
}

/** Every record there is, wherever it lies just now. */
export class Records {
  /** By identity, why some could not be read. */
  readonly #skipped = new Map<string, Message>();
  readonly #unsaved: Map<string, ProgressRecord>;
  readonly #paths: Map<string, string[]>;

  private constructor(unsaved: Map<string, ProgressRecord>, paths: Map<string, string[]>) {
    this.#unsaved = unsaved;
    this.#paths = paths;
  }

  static async open({ folder, unsaved }: StoredProgress): Promise<Records> {
    const paths = await conflictCopies(folder);
    for (const identity of await storedIdentities(folder))
      paths.set(identity, [recordPath(folder, identity), ...(paths.get(identity) ?? [])]);
    return new Records(new Map(unsaved.map((record) => [identityOf(record.board), record])), paths);
  }

  get identities(): Set<string> {
    return new Set([...this.#paths.keys(), ...this.#unsaved.keys()]);
  }

  takeSkipped(): Message[] {
    const skipped = [...this.#skipped.values()];
    this.#skipped.clear();
    return skipped;
  }

  async someHasWork(identities: readonly string[]): Promise<boolean> {
    for (const identity of identities) {
      const record = await this.read(identity);
      if (record && hasWork(record)) return true;
    }
    return false;
  }

  async read(identity: string): Promise<ProgressRecord | null> {
    let record = this.#unsaved.get(identity) ?? null;
    for (const path of this.#paths.get(identity) ?? []) {
      const file = await readRecordFile(path, identity);
      if (file.state === 'good') record = record ? mergeRecords(record, file.record) : file.record;
      else if (file.state !== 'missing' && path.endsWith(`${identity}.json`))
        this.#skipped.set(identity, {
          code: 'recordLeftOut',
          cause: 'cause' in file ? file.cause : { code: 'recordNewer' },
        });
    }
    return record;
  }
}

/** Writes a pack with the progress on it, in the format that the extension names. */
export async function exportPack(
  pack: Pack,
  path: string,
  stored: StoredProgress,
): Promise<Result<WrittenPack>> {
  return writeWith(await Records.open(stored), pack, path);
}

export async function writeWith(records: Records, pack: Pack, path: string): Promise<Result<WrittenPack>> {
  const format = formatFor(path);
  if (!format.ok) return format;
  const levels: PackLevel[] = [];
  for (const entry of pack.levels) {
    const level = parseLevel(entry.board);
    if (!level.ok) {
      levels.push(entry);
      continue;
    }
    const { board } = puzzleOf(level.value);
    const whole = withProgress(
      entry,
      level.value,
      (await records.read(identityOf(board))) ?? emptyRecord(board),
    );
    // The other format drops the moves, and says how many.
    levels.push(format.value.holdsSolutions ? whole : { ...whole, notes: entry.notes });
  }
  const written = await writePack(path, { ...pack, levels });
  if (written.ok) written.value.losses.push(...records.takeSkipped());
  return written;
}
