import { isDeepStrictEqual } from 'node:util';
import { ok, type Result } from '../../shared/base/result';
import type { EncodingChoice } from '../../shared/packs/encodings';
import type { Pack, PackLevel } from '../../shared/packs/pack';
import { stampOf } from '../files/file-system';
import { holdsOnly, readPack, writePack } from '../files/pack-files';

interface Extended<Change> {
  /** With the change, even if it could not be written. */
  pack: Pack;
  change: Change;
  stamp: string | null;
  written: Result<{ oldCopy: string | null }>;
}

/** Changes the levels of the pasted or generated pack. `title` is for when there is none yet. */
export async function extendKeptPack<Change extends { levels: PackLevel[] }>(
  file: { path: string; title: string; encoding: EncodingChoice | undefined },
  extend: (levels: readonly PackLevel[]) => Change,
): Promise<Extended<Change>> {
  const { path, title, encoding } = file;
  const stamp = stampOf(path);
  const earlier = stamp === null ? null : await readPack(path, { encoding });
  const empty: Pack = { title, author: null, email: null, url: null, notes: '', levels: [], warnings: [] };
  const old = earlier?.ok ? earlier.value : empty;
  const change = extend(old.levels);
  const pack = { ...old, levels: change.levels };
  // A file that cannot be read is not written over.
  if (earlier && !earlier.ok) return { pack, change, stamp, written: earlier };
  if (isDeepStrictEqual(pack, old)) return { pack, change, stamp, written: ok({ oldCopy: null }) };
  const written = await writePack(path, pack, { stamp, isEdit: await holdsOnly(path, old) });
  if (!written.ok) return { pack, change, stamp, written };
  if (!written.value) return extendKeptPack(file, extend);
  return { pack, change, stamp: written.value.stamp, written: ok(written.value) };
}
