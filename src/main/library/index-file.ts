import { mkdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { version } from '../../../package.json';
import { writeAtomically } from '../files/atomic-write';
import { stampOf } from '../files/file-system';
import { decodeEntry, entryLengthIn, type IndexEntry, isIntact } from './index-entry';

/** Another release may read the same files differently, so it makes an index of its own. */
const SIGNATURE = Buffer.from(`Sokoban Sharp ${version} index 3\n`);
/** The window's keys wait for no more than these. */
const ENTRIES_AT_A_TIME = 500;

/** The entries, one after another. Whatever is missing from it or damaged is read from the packs again. */
export class IndexFile {
  readonly #path: string;
  /** Of the file as it was last read whole, or written. */
  #stamp: string | null = null;

  constructor(dataFolder: string) {
    this.#path = join(dataFolder, 'index', 'packs.bin');
  }

  /** False once something else has deleted, damaged or replaced it. */
  get isAsLeft(): boolean {
    return this.#stamp !== null && this.#stamp === stampOf(this.#path);
  }

  async read(): Promise<IndexEntry[]> {
    const stamp = stampOf(this.#path);
    const bytes = await readFile(this.#path).catch(() => Buffer.alloc(0));
    if (!bytes.subarray(0, SIGNATURE.length).equals(SIGNATURE)) return [];
    const entries: IndexEntry[] = [];
    let rest = bytes.subarray(SIGNATURE.length);
    for (let length = entryLengthIn(rest); length !== null; length = entryLengthIn(rest)) {
      const entry = rest.subarray(0, length);
      if (isIntact(entry) && entries.push(decodeEntry(entry)) % ENTRIES_AT_A_TIME === 0) await setImmediate();
      rest = rest.subarray(length);
    }
    this.#stamp = stamp;
    return entries;
  }

  async write(entries: readonly Pick<IndexEntry, 'bytes'>[]): Promise<void> {
    this.#stamp = await mkdir(dirname(this.#path), { recursive: true })
      .then(() => writeAtomically(this.#path, [SIGNATURE, ...entries.map(({ bytes }) => bytes)]))
      .catch(() => null);
  }
}
