import { readFile, rm } from 'node:fs/promises';
import type { Result } from '../../shared/base/result';
import type { Message } from '../../shared/messages/message';
import { setAside, untilUndisturbed, writeAtomically } from './atomic-write';
import { causeOf, stampOf } from './file-system';

interface Keeper {
  check(json: string): Result<unknown>;
  /** Called once, until writing has worked again. */
  failing(cause: Message): void;
  damaged(cause: Message, aside: string): void;
  /** Something else had put a file there. */
  displaced(aside: string): void;
}

/** Work under way, kept where it survives a crash. */
export class KeptFile {
  readonly #path: string;
  readonly #keeper: Keeper;
  /** Undefined until anything has been kept or recovered. */
  #latest: string | null | undefined;
  /** Of the file as it was last read or written here. */
  #stamp: string | null = null;
  #writing = Promise.resolve();
  #isFailing = false;

  constructor(path: string, keeper: Keeper) {
    this.#path = path;
    this.#keeper = keeper;
  }

  get hasUnsaved(): boolean {
    return this.#latest === undefined ? stampOf(this.#path) !== null : this.#latest !== null;
  }

  get written(): Promise<void> {
    return this.#writing;
  }

  /** Null means that nothing is unsaved. */
  keep(json: string | null): Promise<void> {
    this.#latest = json;
    this.#writing = this.#writing.then(async () => {
      if (json !== this.#latest) return;
      try {
        await untilUndisturbed(() => this.#write(json));
        this.#isFailing = false;
      } catch (error) {
        if (!this.#isFailing) this.#keeper.failing(causeOf(error));
        this.#isFailing = true;
      }
    });
    return this.#writing;
  }

  /** What a crash or a logout left unsaved. */
  async recover(): Promise<string | null> {
    if (this.#latest !== undefined) return this.#latest;
    const stamp = stampOf(this.#path);
    const json = await readFile(this.#path, 'utf8').catch(() => '');
    const checked = this.#keeper.check(json);
    this.#latest = checked.ok ? json : null;
    if (checked.ok) this.#stamp = stamp;
    else if (stamp !== null) this.#keeper.damaged(checked.error, setAside(this.#path, 'damaged'));
    return this.#latest;
  }

  async #write(json: string | null): Promise<void> {
    let expected = stampOf(this.#path);
    if (expected !== null && expected !== this.#stamp) {
      this.#keeper.displaced(setAside(this.#path, 'other'));
      expected = null;
    }
    if (json === null) await rm(this.#path, { force: true });
    else this.#stamp = await writeAtomically(this.#path, json, { expected });
  }
}
