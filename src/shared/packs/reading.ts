import { MAX_FILE_BYTES, MAX_FILE_MEGABYTES, MAX_LEVELS } from '../base/limits';
import { fail, type Result } from '../base/result';
import { count, figure, quote } from '../base/words';
import type { Decoded } from './encodings';

export type OnProgress = (share: number) => void;

export const TOO_LARGE = `it is larger than ${MAX_FILE_MEGABYTES} MB, which is the limit`;
const LISTED_WARNINGS = 200;
const PROGRESS_STEP = 0.01;
const HOW_TO_CHOOSE = 'File > Reopen with Encoding or --encoding LABEL';

/** Unwinds a reading from any depth. It never leaves `Reading.run`. */
class LimitPassed extends Error {}

/** What all the files of one pack share while they are read: the limits, the warnings and the progress. */
export class Reading {
  readonly #onProgress: OnProgress | undefined;
  readonly #warnings: string[] = [];
  /** For each doubt about an encoding, where it arose: by the encoding's name, the files that were read in it. */
  readonly #doubts = { guessed: new Map<string, string[]>(), misfit: new Map<string, string[]>() };
  #warningCount = 0;
  #bytes = 0;
  #levels = 0;
  #reported = 0;
  #part = { name: '', start: 0, length: 1 };

  private constructor(onProgress?: OnProgress) {
    this.#onProgress = onProgress;
  }

  static run<Value>(read: (reading: Reading) => Result<Value>, onProgress?: OnProgress): Result<Value> {
    try {
      return read(new Reading(onProgress));
    } catch (error) {
      if (error instanceof LimitPassed) return fail(error.message);
      throw error;
    }
  }

  get warnings(): string[] {
    const unlisted = this.#warningCount - this.#warnings.length;
    const { guessed, misfit } = this.#doubts;
    return [
      guessed.size > 0 &&
        `The encoding had to be guessed: ${placesOf(guessed)}. If titles look wrong, choose another with ${HOW_TO_CHOOSE}.`,
      misfit.size > 0 &&
        `Some characters are lost in the encoding ${placesOf(misfit)}. Choose another with ${HOW_TO_CHOOSE}.`,
      ...this.#warnings,
      unlisted > 0 && `And ${count(unlisted, 'more warning')}.`,
    ].filter((warning) => warning !== false);
  }

  get warningCount(): number {
    return this.#warningCount;
  }

  get isEncodingInDoubt(): boolean {
    return this.#doubts.guessed.size + this.#doubts.misfit.size > 0;
  }

  /** However many files are in doubt, they share one warning. */
  noteEncoding({ encoding, doubt }: Decoded, place = this.#part.name && quote(this.#part.name)): void {
    if (!doubt) return;
    const places = this.#doubts[doubt].get(encoding) ?? [];
    places.push(place);
    this.#doubts[doubt].set(encoding, places);
  }

  warn(sentence: string): void {
    if (++this.#warningCount > LISTED_WARNINGS) return;
    this.#warnings.push(this.#part.name ? `${this.#part.name}: ${sentence}` : sentence);
  }

  /** Counts what is unpacked, from an archive or from run lengths. */
  countBytes(bytes: number): void {
    this.#bytes += bytes;
    if (this.#bytes > MAX_FILE_BYTES)
      throw new LimitPassed(`it is larger than ${MAX_FILE_MEGABYTES} MB when unpacked, which is the limit`);
  }

  countLevel(): void {
    if (++this.#levels > MAX_LEVELS)
      throw new LimitPassed(`it has more than ${figure(MAX_LEVELS)} levels, which is the limit`);
  }

  /** Reads one of several files: its name goes before its warnings, and it has its share of the progress. */
  within<Value>(name: string, index: number, total: number, read: () => Value): Value {
    const whole = this.#part;
    const length = whole.length / total;
    this.#part = { name, start: whole.start + index * length, length };
    const value = read();
    this.#part = whole;
    return value;
  }

  /** `share` is of the file being read. */
  report(share: number): void {
    const overall = Math.min(1, this.#part.start + share * this.#part.length);
    if (overall < this.#reported + PROGRESS_STEP) return;
    this.#reported = overall;
    this.#onProgress?.(overall);
  }
}

function placesOf(byEncoding: Map<string, string[]>): string {
  const clauses = [...byEncoding].map(([encoding, [first, ...others]]) => {
    const more = others.length > 0 ? ` and ${count(others.length, 'more file')}` : '';
    return first ? `${encoding} for ${first}${more}` : encoding;
  });
  return clauses.join('; ');
}
