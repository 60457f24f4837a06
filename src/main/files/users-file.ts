import { constants, copyFile, lstat, open, readFile, realpath, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { MAX_FILE_BYTES } from '../../shared/base/limits';
import type { Message } from '../../shared/messages/message';
import { untilUndisturbed, writeAtomically } from './atomic-write';
import { stampOf } from './file-system';

/** The state of a file that its new content was made from. */
export interface Basis {
  /** From before the file was read. Null if there was none. */
  stamp: string | null;
  /** The user saw all that the file holds, so what differs is their own edit, and no loss. */
  isEdit?: boolean;
}

export interface Replaced {
  stamp: string;
  /** Where the old file is kept, if anything in it did not survive. */
  oldCopy: string | null;
}

/**
 * The one way to write a file that belongs to the user. Given a `basis`, it throws `FileChanged` rather than
 * write over a later change, so that the caller can read again or ask.
 */
export function replaceUsersFile(path: string, content: Uint8Array, basis?: Basis): Promise<Replaced> {
  const replace = async ({ stamp: expected, isEdit }: Basis): Promise<Replaced> => {
    let oldCopy: string | null = null;
    const beforeReplacing = async (): Promise<void> => {
      if (expected === null || isEdit || stampOf(path) !== expected) return;
      const old = await readIfSmall(path);
      if (!old || !survives(old, Buffer.from(content))) oldCopy = await keepCopy(await fileBehind(path), old);
    };
    return { stamp: await writeAtomically(path, content, { expected, beforeReplacing }), oldCopy };
  };
  return basis ? replace(basis) : untilUndisturbed(() => replace({ stamp: stampOf(path) }));
}

export function withFateOfOldFile(done: Message, oldCopy: string | null | undefined): Message {
  return oldCopy ? { code: 'oldFileKept', done, copy: basename(oldCopy) } : done;
}

/**
 * Whether every paragraph of `old` stands in `next`, in order; blank lines and line ends may differ. It
 * compares bytes and asks no parser, since what a parser skips or misreads is just what would be lost.
 */
export function survives(old: Buffer, next: Buffer): boolean {
  const whole = `\n${paragraphsOf(next).join('\n')}\n`;
  let end = 0;
  return paragraphsOf(old).every((paragraph) => {
    const start = whole.indexOf(`\n${paragraph}\n`, end);
    end = start + 1 + paragraph.length;
    return start !== -1;
  });
}

function paragraphsOf(bytes: Buffer): string[] {
  const lines = bytes.toString('latin1').split(/\r\n?|\n/);
  const text = lines.map((line) => (/^[ \t]*$/.test(line) ? '' : line)).join('\n');
  return text
    .split('\n\n')
    .map((paragraph) => paragraph.replace(/^\n|\n$/g, ''))
    .filter(Boolean);
}

/** As `NAME.bak`, `NAME.2.bak` and so on. An earlier copy is never written over, and serves again if it is the same. */
async function keepCopy(path: string, bytes: Buffer | null): Promise<string> {
  for (let number = 1; ; number++) {
    const copy = `${path}${number > 1 ? `.${number}` : ''}.bak`;
    const earlier = await lstat(copy).catch(() => null);
    if (earlier) {
      const isAlike = earlier.isFile() && earlier.size === bytes?.length;
      if (isAlike && bytes.equals(await readFile(copy))) return copy;
      continue;
    }
    await copyFile(path, copy, constants.COPYFILE_EXCL);
    const handle = await open(copy, 'r+');
    await handle.sync().finally(() => handle.close());
    return copy;
  }
}

/** A link's own folder need not be writable. */
async function fileBehind(path: string): Promise<string> {
  return (await lstat(path)).isSymbolicLink() ? realpath(path) : path;
}

async function readIfSmall(path: string): Promise<Buffer | null> {
  return (await stat(path)).size > MAX_FILE_BYTES ? null : readFile(path);
}
