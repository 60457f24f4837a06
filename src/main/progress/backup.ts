import { readFile } from 'node:fs/promises';
import * as v from 'valibot';
import { fail, ok, type Result } from '../../shared/base/result';
import type { Message } from '../../shared/messages/message';
import { countDeleted, mergeRecords } from '../../shared/progress/merge';
import { isFromNewerVersion, parseRecord } from '../../shared/progress/parse-record';
import type { ProgressRecord } from '../../shared/progress/progress';
import { causeOf, parseJson } from '../files/file-system';
import { replaceUsersFile } from '../files/users-file';
import { identityOf, readRecordFile, recordPath, storedIdentities } from './record-files';
import type { ProgressStore } from './store';

const FORMAT = 'sokoban-sharp-backup';
const VERSION = 1;

const envelopeSchema = v.object({ format: v.literal(FORMAT), version: v.number() });
const backupSchema = v.object({ records: v.array(v.unknown()) });

export interface Tally {
  levels: number;
  /** Why each record that was left out was. */
  skipped: Message[];
  /** Where the file that a backup has replaced is kept. */
  oldCopy?: string | null;
}

/** Includes what could not be saved, so that a backup rescues it. */
export async function writeBackup(store: ProgressStore, path: string): Promise<Result<Tally>> {
  try {
    await store.flush();
    const unsaved = new Map(store.unsaved.map((record) => [identityOf(record.board), record]));
    const records = new Map<string, unknown>(unsaved);
    const skipped: Message[] = [];
    for (const identity of await storedIdentities(store.folder)) {
      const file = await readRecordFile(recordPath(store.folder, identity), identity);
      const later = unsaved.get(identity);
      if (file.state === 'good')
        records.set(identity, later ? mergeRecords(later, file.record) : file.record);
      else if (file.state === 'newer') records.set(identity, file.data);
      else if (file.state !== 'missing') skipped.push(file.cause);
    }
    const json = JSON.stringify({ format: FORMAT, version: VERSION, records: [...records.values()] });
    const { oldCopy } = await replaceUsersFile(path, Buffer.from(json));
    return ok({ levels: records.size, skipped, oldCopy });
  } catch (error) {
    return fail(causeOf(error));
  }
}

/** `mayRestore` is asked whether to bring back what the backup holds and the player has deleted since. */
export async function mergeBackup(
  store: ProgressStore,
  path: string,
  mayRestore: (count: number) => Promise<boolean>,
): Promise<Result<Tally>> {
  try {
    const backup = parseJson(await readFile(path, 'utf8'));
    if (!v.is(envelopeSchema, backup)) return fail({ code: 'notABackup' });
    if (backup.version > VERSION) return fail({ code: 'backupNewer' });
    if (!v.is(backupSchema, backup)) return fail({ code: 'backupWithoutRecords' });
    const tally: Tally = { levels: 0, skipped: [] };
    const restorable: ProgressRecord[] = [];
    let deleted = 0;
    for (const data of backup.records) {
      const record = isFromNewerVersion(data) ? fail({ code: 'recordNewer' }) : parseRecord(data);
      const merged = record.ok ? await store.absorb(record.value) : null;
      if (!record.ok || !merged) {
        tally.skipped.push(record.ok ? { code: 'recordHereNewer' } : record.error);
        continue;
      }
      tally.levels++;
      const missing = countDeleted(merged, record.value);
      deleted += missing;
      // What a record holds although it knows of the deletions counts as made again.
      if (missing > 0) restorable.push({ ...record.value, deletions: merged.deletions });
    }
    if (deleted > 0 && (await mayRestore(deleted)))
      for (const record of restorable) await store.absorb(record);
    return ok(tally);
  } catch (error) {
    return fail(error instanceof SyntaxError ? { code: 'backupCutOff' } : causeOf(error));
  }
}
