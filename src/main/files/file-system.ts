import { ReadStream, statSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { MAX_FILE_BYTES } from '../../shared/base/limits';
import { fail, messageOf, ok, type Result } from '../../shared/base/result';
import { plain } from '../../shared/messages/message';
import { TOO_LARGE } from '../../shared/packs/reading';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of its path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'you do not have permission',
  EPERM: 'you do not have permission',
  EBUSY: 'another program is using it',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EROFS: 'the disk is read-only',
  EEXIST: 'a file of the same name is in the way',
  ENOTEMPTY: 'a folder of the same name is in the way',
  ENAMETOOLONG: 'its name is too long',
  ELOOP: 'its path has links that lead in a circle',
  EFBIG: 'it is larger than the disk allows',
  EMFILE: 'too many files are open',
  ENFILE: 'too many files are open',
  EIO: 'the disk reported a fault',
  ENODEV: 'its drive is not connected',
  ETIMEDOUT: 'its drive does not answer',
};

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Why a file operation failed, in a player's words. */
export function causeOf(error: unknown): string {
  const code = codeOf(error);
  // The system's own message names calls and temporary files that mean nothing to a player.
  const isFromSystem = error instanceof Error && 'syscall' in error;
  return CAUSES[code] ?? (isFromSystem ? `the system refused it, with error ${code}` : messageOf(error));
}

/** Differs once a file has been written again. Null for anything but a file. */
export function stampOf(path: string): string | null {
  try {
    const stats = statSync(path);
    return stats.isFile() ? `${stats.size}@${stats.mtimeMs}` : null;
  } catch {
    return null;
  }
}

/**
 * Stops at the size limit, since a pipe or a device has no size to ask for beforehand. A file is closed
 * on return, since Windows cannot replace or delete one that is open.
 */
export async function readBytes(stream: Readable): Promise<Result<Uint8Array>> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  try {
    for await (const chunk of stream) {
      length += chunk.length;
      if (length > MAX_FILE_BYTES) return fail(TOO_LARGE);
      chunks.push(chunk);
    }
  } catch (error) {
    return fail(plain(causeOf(error)));
  } finally {
    if (stream instanceof ReadStream && stream.path && !stream.closed)
      await new Promise((resolve) => stream.once('close', () => resolve(null)));
  }
  return ok(Buffer.concat(chunks));
}

/** Also takes the byte order mark that Notepad can add. */
export function parseJson(text: string): unknown {
  return JSON.parse(text.replace(/^\uFEFF/, ''));
}
