import { ReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { MAX_FILE_BYTES } from '../../shared/base/limits';
import { fail, ok, type Result } from '../../shared/base/result';
import { TOO_LARGE } from '../../shared/packs/reading';
import { causeOf } from './file-system';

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
    return fail(causeOf(error));
  } finally {
    if (stream instanceof ReadStream && stream.path && !stream.closed)
      await new Promise((resolve) => stream.once('close', () => resolve(null)));
  }
  return ok(Buffer.concat(chunks));
}
