import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { mergeProgress } from '../../shared/progress/merge';
import type { ProgressRecord } from '../../shared/progress/progress';
import { causeOf } from '../file-errors';
import {
  identityOf,
  listFolder,
  type RecordFile,
  readRecordFile,
  recordPath,
  writeRecordFile,
} from './record-files';

export interface StoreListener {
  damaged(cause: string, setAsideAs: string): void;
  unreadable(cause: string): void;
  newer(): void;
  /** Called once, until saving has worked again. */
  failing(cause: string): void;
  recovered(): void;
}

const RETRY_DELAY = 2000;

/** One file for each puzzle. A record stays in memory until it is on disk. */
export class ProgressStore {
  readonly folder: string;
  readonly #listener: StoreListener;
  readonly #unsaved = new Map<string, ProgressRecord>();
  /** Files whose content the player has been given, so that a save builds on it and may replace it. */
  readonly #handedOut = new Set<string>();
  /** Reads and writes take turns. */
  #lastTurn: Promise<unknown> = Promise.resolve();
  #retry: NodeJS.Timeout | undefined;
  #isFailing = false;

  constructor(folder: string, listener: StoreListener) {
    this.folder = folder;
    this.#listener = listener;
  }

  get unsaved(): ProgressRecord[] {
    return [...this.#unsaved.values()];
  }

  load(board: readonly string[]): Promise<ProgressRecord | null> {
    const identity = identityOf(board);
    return this.#inTurn(async () => {
      const unsaved = this.#unsaved.get(identity);
      if (unsaved) return unsaved;
      this.#handedOut.delete(identity);
      try {
        const file = await this.#read(identity);
        if (file.state === 'newer') this.#listener.newer();
        else this.#handedOut.add(identity);
        return file.state === 'good' ? file.record : null;
      } catch (error) {
        this.#listener.unreadable(causeOf(error));
        return null;
      }
    });
  }

  save(record: ProgressRecord): Promise<void> {
    this.#unsaved.set(identityOf(record.board), record);
    return this.flush();
  }

  /** Adds a record to whatever is stored for its puzzle. False if that is from a newer version, and so has to stay. */
  absorb(record: ProgressRecord): Promise<boolean> {
    const identity = identityOf(record.board);
    return this.#inTurn(async () => {
      const file = await this.#read(identity);
      if (file.state === 'newer') return false;
      const unsaved = this.#unsaved.get(identity);
      const parts = [unsaved, file.state === 'good' ? file.record : undefined, record];
      await writeRecordFile(this.folder, parts.filter((part) => part !== undefined).reduce(mergeProgress));
      if (this.#unsaved.get(identity) === unsaved) this.#unsaved.delete(identity);
      this.#handedOut.delete(identity);
      return true;
    });
  }

  /** Resolves when every record is written or has failed to be; a failure is tried again later. */
  flush(): Promise<void> {
    return this.#inTurn(async () => {
      const errors: unknown[] = [];
      const waiting = [...this.#unsaved];
      for (const [identity, record] of waiting)
        await this.#write(identity, record).catch((error) => errors.push(error));
      clearTimeout(this.#retry);
      if (errors.length > 0) {
        if (!this.#isFailing) this.#listener.failing(causeOf(errors[0]));
        this.#isFailing = true;
        this.#retry = setTimeout(() => this.flush(), RETRY_DELAY).unref();
      } else if (this.#isFailing && waiting.length > 0) {
        this.#isFailing = false;
        this.#listener.recovered();
      }
    });
  }

  /** Deletes the half-written files that kills have left. */
  sweep(): Promise<void> {
    return this.#inTurn(async () => {
      const leftovers = (await listFolder(this.folder)).filter((name) =>
        /^[0-9a-f]{64}\.json\.\d+$/.test(name),
      );
      for (const name of leftovers) await rm(join(this.folder, name), { force: true });
    });
  }

  async #write(identity: string, record: ProgressRecord): Promise<void> {
    const unseen = this.#handedOut.has(identity) ? null : await this.#read(identity);
    if (unseen?.state !== 'newer') {
      await writeRecordFile(
        this.folder,
        unseen?.state === 'good' ? mergeProgress(record, unseen.record) : record,
      );
    }
    if (this.#unsaved.get(identity) === record) this.#unsaved.delete(identity);
  }

  /** Sets a damaged file aside. Throws if there is a file that can be neither read nor moved. */
  async #read(identity: string): Promise<RecordFile> {
    const file = await readRecordFile(this.folder, identity);
    if (file.state === 'unreadable') throw new Error(file.cause);
    if (file.state === 'damaged') {
      const aside = join(this.folder, `${identity}.damaged-${Date.now()}.json`);
      await rename(recordPath(this.folder, identity), aside);
      this.#listener.damaged(file.cause, aside);
    }
    return file;
  }

  #inTurn<Value>(task: () => Promise<Value>): Promise<Value> {
    const turn = this.#lastTurn.then(task);
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }
}
