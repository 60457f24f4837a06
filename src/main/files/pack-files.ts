import { createReadStream } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, extname, join, relative, resolve, sep } from 'node:path';
import { MAX_FILE_BYTES, MAX_FILE_MEGABYTES } from '../../shared/base/limits';
import { fail, ok, type Result } from '../../shared/base/result';
import { quote } from '../../shared/base/words';
import { listOf, type Message } from '../../shared/messages/message';
import type { NamedBytes } from '../../shared/packs/archives';
import type { Decode, EncodingChoice } from '../../shared/packs/encodings';
import { isHidden } from '../../shared/packs/file-names';
import type { Pack } from '../../shared/packs/pack';
import { isBinary, parseFolder, parsePack } from '../../shared/packs/parse-pack';
import { type Listeners, TOO_LARGE } from '../../shared/packs/reading';
import { parseInnerPack } from '../../shared/packs/split-archive';
import { lossesInSok, makeSok } from '../../shared/packs/text/make-sok';
import { lossesInXml, makeXml } from '../../shared/packs/xml/make-xml';
import { FileChanged } from './atomic-write';
import { causeOf, fileOf, readBytes } from './file-system';
import { type Basis, type Replaced, replaceUsersFile } from './users-file';

const CHUNK_BYTES = 1 << 20;
/** Enough of a file to tell whether it is text. */
const SAMPLE_BYTES = 4096;

export interface ReadOptions extends Listeners {
  /** Without one, it is found out or guessed. */
  encoding?: EncodingChoice;
}

/** Reads a file, the files directly in a folder as one pack, or one file of an archive: `packs.zip/easy/first.sok`. */
export async function readPack(
  path: string,
  { encoding, ...listeners }: ReadOptions = {},
): Promise<Result<Pack>> {
  const { decoderFor } = await import('./decode');
  const decode = decoderFor(encoding);
  try {
    const file = fileOf(path);
    if ((await stat(file)).isDirectory()) return await readFolder(path, decode, listeners);
    const read = await readNamedBytes(file);
    if (!read.ok) return read;
    if (file === path) return parsePack(read.value, decode, listeners);
    const inner = relative(file, path).replaceAll(sep, '/');
    return parseInnerPack(read.value, inner, { names: decoderFor(), text: decode }, listeners);
  } catch (error) {
    return fail(causeOf(error));
  }
}

export async function readNamedBytes(path: string): Promise<Result<NamedBytes>> {
  const bytes = await readBytes(createReadStream(path, { highWaterMark: CHUNK_BYTES }));
  return bytes.ok ? ok({ name: basename(path), bytes: bytes.value }) : bytes;
}

async function readFolder(folder: string, decode: Decode, listeners: Listeners): Promise<Result<Pack>> {
  const files: NamedBytes[] = [];
  const warnings: Message[] = [];
  let total = 0;
  for (const name of await readdir(folder)) {
    if (isHidden(name)) continue;
    const bytes = await readEntry(join(folder, name), decode);
    if (!bytes.ok) {
      warnings.push({ code: 'folderEntryLeftOut', file: quote(name), cause: bytes.error });
      continue;
    }
    total += bytes.value.length;
    if (total > MAX_FILE_BYTES) return fail(TOO_LARGE);
    files.push({ name, bytes: bytes.value });
  }
  const pack = parseFolder(basename(resolve(folder)), files, decode, listeners);
  if (!pack.ok) return pack;
  const { warnings: others, encodingDoubt } = pack.value;
  return ok({ ...pack.value, warnings: others.toSpliced(encodingDoubt ? 1 : 0, 0, ...warnings) });
}

/** Pictures and the like are not read whole, and do not count towards the limit. */
export async function readEntry(path: string, decode: Decode): Promise<Result<Uint8Array>> {
  try {
    const entry = await stat(path);
    if (!entry.isFile()) return fail({ code: entry.isDirectory() ? 'pathIsFolder' : 'pathIsNoFile' });
    if (entry.size <= SAMPLE_BYTES) return ok(await readFile(path));
    const sample = await readBytes(createReadStream(path, { end: SAMPLE_BYTES }));
    if (sample.ok && isBinary(sample.value, decode)) return fail({ code: 'fileIsBinary' });
    return entry.size > MAX_FILE_BYTES ? fail(TOO_LARGE) : ok(await readFile(path));
  } catch (error) {
    return fail(causeOf(error));
  }
}

interface Format {
  make(pack: Pack): string;
  losses(pack: Pack): Message[];
  holdsSolutions: boolean;
}

export interface WrittenPack extends Replaced {
  /** Sentences on what the format could not hold. */
  losses: Message[];
}

const XML: Format = { make: makeXml, losses: lossesInXml, holdsSolutions: false };
const SOK: Format = { make: makeSok, losses: lossesInSok, holdsSolutions: true };
const FORMATS = new Map([
  ['.xml', XML],
  ['.slc', XML],
  ['.sok', SOK],
  ['.xsb', SOK],
  ['.txt', SOK],
]);

export function formatFor(path: string): Result<Format> {
  const format = FORMATS.get(extname(path).toLowerCase());
  return format
    ? ok(format)
    : fail({ code: 'unknownExtension', extensions: listOf('listCommas', [...FORMATS.keys()]) });
}

/** Whether the file is just what writing `pack` gives, with no comments, damage or anything else that was not read. */
export async function holdsOnly(path: string, pack: Pack): Promise<boolean> {
  const format = formatFor(path);
  if (!format.ok) return false;
  const written = Buffer.from(format.value.make(pack));
  return readFile(path).then(
    (bytes) => bytes.equals(written),
    () => false,
  );
}

/** Writes in the format that the extension names. Null if the file has changed since `basis`, and was left alone. */
export function writePack(path: string, pack: Pack): Promise<Result<WrittenPack>>;
export function writePack(path: string, pack: Pack, basis?: Basis): Promise<Result<WrittenPack | null>>;
export async function writePack(
  path: string,
  pack: Pack,
  basis?: Basis,
): Promise<Result<WrittenPack | null>> {
  const format = formatFor(path);
  if (!format.ok) return format;
  const bytes = Buffer.from(format.value.make(pack));
  if (bytes.length > MAX_FILE_BYTES) return fail({ code: 'tooLargeToReopen', megabytes: MAX_FILE_MEGABYTES });
  try {
    return ok({ ...(await replaceUsersFile(path, bytes, basis)), losses: format.value.losses(pack) });
  } catch (error) {
    return basis && error instanceof FileChanged ? ok(null) : fail(causeOf(error));
  }
}
