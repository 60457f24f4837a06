import { stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { fail, ok, type Result } from '../shared/result';
import { count } from '../shared/words';
import { fileNameFor } from './file-names';

/** A name to offer for an export, which is never that of the file that the pack came from. */
export function exportNameFor(title: string, extension: string, source: string): string {
  const marked = (mark: string): string => fileNameFor(title, extension).replace(/\.\w+$/, ` (${mark})$&`);
  const name = marked('exported');
  return name.toLowerCase() === basename(source).toLowerCase() ? marked('exported again') : name;
}

/** Refuses to write over a file that the pack was read from with warnings: it has what the pack lacks. */
export async function checkSourceIsSpared(
  source: string,
  target: string,
  warnings: readonly string[],
): Promise<Result<null>> {
  if (warnings.length === 0) return ok(null);
  const [from, file, folder] = await Promise.all([source, target, dirname(target)].map(identityOf));
  if (!from || !file || (from !== file && from !== folder)) return ok(null);
  return fail(
    `the pack was read from it with ${count(warnings.length, 'warning')}, and whatever was left out would be lost; choose another name`,
  );
}

/** The same for every name and link of a file. Null if there is no such file. */
function identityOf(path: string): Promise<string | null> {
  return stat(path, { bigint: true }).then(
    ({ dev, ino }) => `${dev} ${ino}`,
    () => null,
  );
}
