import { writeFile } from 'node:fs/promises';
import writeFileAtomic from 'write-file-atomic';

/** Leaves the old file or the whole new one. Throws as `writeFile` does. */
export async function replaceFile(path: string, content: string | Uint8Array): Promise<void> {
  // Given the content itself, the library takes a short write, as on a disk that fills up, for a whole one.
  await writeFileAtomic(path, '', { tmpfileCreated: (temporary) => writeFile(temporary, content) });
}
