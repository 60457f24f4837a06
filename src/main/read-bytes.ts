import { TOO_LARGE } from '../shared/formats/reading';
import { MAX_FILE_BYTES } from '../shared/limits';
import { fail, ok, type Result } from '../shared/result';
import { causeOf } from './file-errors';

/** Stops at the size limit, since a pipe or a device has no size to ask for beforehand. */
export async function readBytes(stream: AsyncIterable<Uint8Array>): Promise<Result<Uint8Array>> {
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
  }
  return ok(Buffer.concat(chunks));
}
