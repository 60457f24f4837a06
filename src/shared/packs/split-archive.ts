import { fail, ok, type Result } from '../base/result';
import { gunzip, isGzip, isZip, type NamedBytes, unzip } from './archives';
import type { Decode } from './encodings';
import { inNaturalOrder, isHidden, isSolutionFile, stemOf, withoutBackups } from './file-names';
import type { Pack } from './pack';
import { DEEPEST_ARCHIVE, parseFolder, parsePack } from './parse-pack';
import { type Listeners, Reading } from './reading';
import { namesOfPack, packNamesFor } from './solution-files';

/** The names in an archive are part of a pack's path, so they must not change with the encoding chosen for its text. */
export interface Decoders {
  names: Decode;
  text: Decode;
}

export interface InnerPack {
  /** In the archive, with `/` between folders and between archives. */
  name: string;
  pack: Result<Pack>;
}

interface Entry extends NamedBytes {
  solutionFiles: NamedBytes[];
}

/** Each file of an archive by itself, if two or more of them have several levels. Otherwise null: it is one pack. */
export function splitArchive(archive: Uint8Array, decoders: Decoders, depth = 0): InnerPack[] | null {
  const entries = depth < DEEPEST_ARCHIVE ? entriesOf(archive, decoders.names) : null;
  if (!entries?.ok) return null;
  const packs = entries.value.flatMap(
    (entry) =>
      splitArchive(entry.bytes, decoders, depth + 1)?.map(({ name, pack }) => ({
        name: `${entry.name}/${name}`,
        pack,
      })) ?? { name: entry.name, pack: parseEntry(entry, decoders.text) },
  );
  return packs.filter(({ pack }) => pack.ok && pack.value.levels.length > 1).length > 1 ? packs : null;
}

/** The pack that `splitArchive` gives under this name. */
export function parseInnerPack(
  archive: NamedBytes,
  name: string,
  decoders: Decoders,
  listeners?: Listeners,
): Result<Pack> {
  const entries = entriesOf(archive.bytes, decoders.names);
  if (!entries.ok) return entries;
  const entry = entries.value.find((each) => each.name === name);
  if (entry) return parseEntry(entry, decoders.text, listeners);
  const inner = entries.value.find((each) => name.startsWith(`${each.name}/`));
  return inner
    ? parseInnerPack(inner, name.slice(inner.name.length + 1), decoders, listeners)
    : fail({ code: 'pathMissing' });
}

function parseEntry(entry: Entry, decode: Decode, listeners?: Listeners): Result<Pack> {
  return entry.solutionFiles.length > 0
    ? parseFolder(stemOf(entry.name), [entry, ...entry.solutionFiles], decode, listeners)
    : parsePack(entry, decode, listeners);
}

function entriesOf(archive: Uint8Array, decode: Decode): Result<Entry[]> {
  return Reading.run((reading) => {
    const bytes = isGzip(archive) ? gunzip(archive, reading) : archive;
    if (!isZip(bytes)) return fail({ code: 'pathThroughFile' });
    // A name such as `../a.sok` would lead out of the archive's path.
    const files = unzip(bytes, decode, reading).map((file) => ({
      ...file,
      name: file.name.replace(/(?<=^|\/)\.{0,2}\//g, ''),
    }));
    const distinct = [...new Map(files.map((file) => [file.name, file])).values()];
    return ok(
      withSolutionFiles(inNaturalOrder(withoutBackups(distinct.filter(({ name }) => !isHidden(name))))),
    );
  });
}

function withSolutionFiles(files: NamedBytes[]): Entry[] {
  const entries = files
    .filter(({ name }) => !isSolutionFile(name))
    .map((file): Entry => ({ ...file, solutionFiles: [] }));
  const byName = new Map(entries.flatMap((entry) => namesOfPack(entry.name).map((name) => [name, entry])));
  for (const file of files.filter(({ name }) => isSolutionFile(name)))
    packNamesFor(file.name)
      .flatMap((name) => byName.get(name) ?? [])[0]
      ?.solutionFiles.push(file);
  return entries;
}
