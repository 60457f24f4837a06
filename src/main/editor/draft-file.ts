import { readFile, rm } from 'node:fs/promises';
import { t } from '../../shared/messages/text';
import { parseDraft } from '../../shared/packs/editor/draft';
import { setAside, untilUndisturbed, writeAtomically } from '../files/atomic-write';
import { causeOf, stampOf } from '../files/file-system';

/** The editor's unsaved work, kept where it survives a crash. */
export class DraftFile {
  readonly #path: string;
  readonly #report: (problem: string) => void;
  /** As the window last sent it. Undefined until it has sent anything. */
  #latest: string | null | undefined;
  /** Of the file as it was last read or written here. */
  #stamp: string | null = null;
  #writing = Promise.resolve();
  #isFailing = false;

  constructor(path: string, report: (problem: string) => void) {
    this.#path = path;
    this.#report = report;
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
        if (!this.#isFailing) this.#report(t('draftUnsafe', { cause: causeOf(error) }));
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
    const draft = parseDraft(json);
    this.#latest = draft.ok ? json : null;
    if (draft.ok) this.#stamp = stamp;
    else if (stamp !== null) {
      const aside = setAside(this.#path, 'damaged');
      this.#report(t('draftSetAside', { cause: draft.error, aside }));
    }
    return this.#latest;
  }

  async #write(json: string | null): Promise<void> {
    let expected = stampOf(this.#path);
    if (expected !== null && expected !== this.#stamp) {
      const aside = setAside(this.#path, 'other');
      this.#report(t('otherDraftSetAside', { aside }));
      expected = null;
    }
    if (json === null) await rm(this.#path, { force: true });
    else this.#stamp = await writeAtomically(this.#path, json, { expected });
  }
}
