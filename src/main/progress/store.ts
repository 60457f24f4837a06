import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Message } from '../../shared/messages/message';
import { applyChanges, mergeRecords } from '../../shared/progress/merge';
import type { ProgressRecord } from '../../shared/progress/progress';
import { setAside, untilUndisturbed } from '../files/atomic-write';
import { causeOf, stampOf } from '../files/file-system';
import {
  conflictCopies,
  identityOf,
  listFolder,
  readRecordFile,
  recordPath,
  writeRecordFile,
} from './record-files';

export interface StoreListener {
  damaged(cause: Message, setAsideAs: string): void;
  unreadable(cause: Message): void;
  newer(): void;
  /** Work from elsewhere has made `after` of `before`, the record that the player has. */
  merged(before: ProgressRecord | null, after: ProgressRecord): void;
  /** Called once, until saving has worked again. */
  failing(cause: Message): void;
  recovered(): void;
}

/** What is known of one puzzle's record. */
interface Entry {
  /** As the player was last given it, or last sent it. */
  players: ProgressRecord | null;
  /** The window's number for the visit to the level that `players` belongs to. */
  visit?: number;
  /** As it should be on the disk. */
  merged: ProgressRecord | null;
  /** The file as it was last read or written. Null before that. */
  seen: { stamp: string | null; record: ProgressRecord | null; isNewer?: true } | null;
  isUnsaved: boolean;
  /** The stamps of conflict copies, by path. They are deleted once what they hold is in the record's own file. */
  copies: Map<string, string | null>;
}

const RETRY_DELAY = 2000;
/** A save can follow the load of another level, and needs its entry to tell what was deleted. */
const KEPT_ENTRIES = 4;

/**
 * One file for each puzzle, which other programs may write at any time: what they wrote is merged, never written
 * over. A record stays in memory until it is on disk.
 */
export class ProgressStore {
  readonly folder: string;
  readonly #listener: StoreListener;
  /** By identity, the one used last at the end. */
  readonly #entries = new Map<string, Entry>();
  /** The puzzle in play. If its file is replaced, the player's work is put back even if they play no more. */
  #open: string | null = null;
  /** Reads and writes take turns. */
  #lastTurn: Promise<unknown> = Promise.resolve();
  #retry: NodeJS.Timeout | undefined;
  #isFailing = false;

  constructor(folder: string, listener: StoreListener) {
    this.folder = folder;
    this.#listener = listener;
  }

  get unsaved(): ProgressRecord[] {
    return [...this.#entries.values()].flatMap(({ isUnsaved, merged }) => (isUnsaved && merged) || []);
  }

  /** Conflict copies come in with the next `flush`. */
  load(board: readonly string[], visit?: number): Promise<ProgressRecord | null> {
    const identity = identityOf(board);
    return this.#inTurn(async () => {
      await this.#writeAll();
      // What is remembered is merged with a file that has been replaced, but does not bring back one that was removed.
      const { isUnsaved, seen } = this.#entry(identity);
      if (!isUnsaved && (seen?.isNewer || stampOf(recordPath(this.folder, identity)) === null))
        this.#entries.delete(identity);
      const entry = this.#entry(identity);
      this.#open = null;
      try {
        await this.#read(identity, entry);
      } catch (error) {
        this.#listener.unreadable(causeOf(error));
      }
      entry.players = entry.merged;
      entry.visit = visit;
      this.#open = identity;
      if (entry.isUnsaved) await this.#writeAll();
      return entry.players;
    });
  }

  /** `record` is what the player has made of the one that they loaded, or saved last, on this visit. */
  save(record: ProgressRecord, visit?: number): Promise<void> {
    return this.#inTurn(() => {
      const entry = this.#entry(identityOf(record.board));
      // What the last save of an earlier visit lacks was not deleted: that visit never had it.
      if (visit !== entry.visit) this.#add(entry, record);
      else {
        entry.merged = applyChanges(entry.merged, entry.players, record);
        entry.players = record;
        entry.isUnsaved = true;
      }
      return this.#writeAll();
    });
  }

  /** Adds a record to whatever is stored for its puzzle. Gives the result, or null if that is from a newer version, and has to stay. */
  absorb(record: ProgressRecord): Promise<ProgressRecord | null> {
    const identity = identityOf(record.board);
    return this.#inTurn(async () => {
      const entry = this.#entry(identity);
      await this.#read(identity, entry);
      this.#add(entry, record);
      if (!entry.seen?.isNewer) this.#announce(identity, entry);
      await this.#write(identity, entry);
      return entry.seen?.isNewer ? null : entry.merged;
    });
  }

  /**
   * Brings the records' own files up to date, for whatever reads them directly: with what is unsaved, and with
   * every conflict copy. What cannot be written is tried again later.
   */
  flush(): Promise<void> {
    return this.#inTurn(async () => {
      // A folder that cannot be listed is reported by whatever loads or saves a record.
      for (const [identity, paths] of await conflictCopies(this.folder).catch(() => []))
        await this.#takeInCopies(identity, paths);
      await this.#writeAll();
    });
  }

  /** After records were changed on purpose from outside: what is remembered of them would bring back what was taken out. */
  forget(): Promise<void> {
    return this.#inTurn(async () => {
      this.#open = null;
      for (const [identity, { isUnsaved }] of this.#entries) if (!isUnsaved) this.#entries.delete(identity);
    });
  }

  /** Clears away what kills have left. A whole record under such a name, as a dated copy has too, is merged first. */
  sweep(): Promise<void> {
    return this.#inTurn(async () => {
      for (const name of await listFolder(this.folder)) {
        const identity = /^([0-9a-f]{64})\.json\.\d+$/.exec(name)?.[1];
        if (!identity) continue;
        const path = join(this.folder, name);
        if ((await readRecordFile(path, identity)).state === 'damaged') await rm(path, { force: true });
        else await this.#takeInCopies(identity, [path]);
      }
      await this.#writeAll();
    });
  }

  async #takeInCopies(identity: string, paths: readonly string[]): Promise<void> {
    const entry = this.#entry(identity);
    await this.#read(identity, entry).catch(() => {});
    for (const path of paths) await this.#readCopy(identity, entry, path);
  }

  #entry(identity: string): Entry {
    const blank: Entry = { players: null, merged: null, seen: null, isUnsaved: false, copies: new Map() };
    const entry = this.#entries.get(identity) ?? blank;
    this.#entries.delete(identity);
    for (const [other, { isUnsaved }] of [...this.#entries].slice(0, -KEPT_ENTRIES))
      if (!isUnsaved && other !== this.#open) this.#entries.delete(other);
    this.#entries.set(identity, entry);
    return entry;
  }

  #add(entry: Entry, record: ProgressRecord): void {
    entry.merged = entry.merged ? mergeRecords(entry.merged, record) : record;
    entry.isUnsaved = true;
  }

  async #writeAll(): Promise<void> {
    const errors: unknown[] = [];
    const hadUnsaved = this.unsaved.length > 0;
    for (const [identity, entry] of this.#entries) {
      if (!entry.isUnsaved && identity !== this.#open) continue;
      await this.#write(identity, entry).catch((error) => entry.isUnsaved && errors.push(error));
    }
    clearTimeout(this.#retry);
    if (errors.length > 0) {
      if (!this.#isFailing) this.#listener.failing(causeOf(errors[0]));
      this.#isFailing = true;
      this.#retry = setTimeout(() => this.flush(), RETRY_DELAY).unref();
    } else if (this.#isFailing && hadUnsaved) {
      this.#isFailing = false;
      this.#listener.recovered();
    }
  }

  async #write(identity: string, entry: Entry): Promise<void> {
    await untilUndisturbed(async () => {
      await this.#read(identity, entry);
      const { merged: record, seen } = entry;
      if (entry.isUnsaved && record && !seen?.isNewer)
        entry.seen = { record, stamp: await writeRecordFile(this.folder, record, seen?.stamp ?? null) };
    });
    entry.isUnsaved = false;
    for (const [path, stamp] of entry.seen?.isNewer ? [] : entry.copies) {
      // One that stays is only merged again.
      if (stampOf(path) === stamp) await rm(path).catch(() => {});
    }
    entry.copies.clear();
  }

  /** Merges the file in, unless it is as it was last seen. Throws if it can be neither read nor set aside. */
  async #read(identity: string, entry: Entry): Promise<void> {
    const path = recordPath(this.folder, identity);
    const stamp = stampOf(path);
    const { seen, merged } = entry;
    if (seen?.stamp === stamp) return;
    const file = await readRecordFile(path, identity);
    if (file.state === 'unreadable') throw file.error;
    if (file.state === 'damaged') this.#listener.damaged(file.cause, setAside(path, 'damaged'));
    if (file.state === 'newer') {
      entry.seen = { stamp, record: null, isNewer: true };
      return this.#listener.newer();
    }
    const record = file.state === 'good' ? file.record : null;
    entry.seen = { stamp: record ? stamp : null, record };
    if (!record || !merged) entry.merged = merged ?? record;
    // Whoever played last says where the level stands.
    else if (entry.isUnsaved) entry.merged = mergeRecords(merged, record, seen?.record);
    else entry.merged = mergeRecords(record, merged);
    entry.isUnsaved = !isDeepStrictEqual(entry.merged, record);
    if (record) this.#announce(identity, entry);
  }

  /** A copy that cannot be used is left as it is: it may be on its way here still. */
  async #readCopy(identity: string, entry: Entry, path: string): Promise<void> {
    const stamp = stampOf(path);
    if (entry.copies.get(path) === stamp) return;
    const file = await readRecordFile(path, identity);
    if (file.state !== 'good') return;
    this.#add(entry, file.record);
    entry.copies.set(path, stamp);
    this.#announce(identity, entry);
  }

  #announce(identity: string, { players, merged }: Entry): void {
    if (identity === this.#open && merged) this.#listener.merged(players, merged);
  }

  #inTurn<Value>(task: () => Promise<Value>): Promise<Value> {
    const turn = this.#lastTurn.then(task);
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }
}
