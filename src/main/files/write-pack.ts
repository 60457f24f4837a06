import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { MAX_FILE_BYTES, MAX_FILE_MEGABYTES } from '../../shared/base/limits';
import { fail, ok, type Result } from '../../shared/base/result';
import type { Pack } from '../../shared/packs/pack';
import { lossesInSok, makeSok } from '../../shared/packs/text/make-sok';
import { lossesInXml, makeXml } from '../../shared/packs/xml/make-xml';
import { FileChanged } from './atomic-write';
import { causeOf } from './file-system';
import { type Basis, type Replaced, replaceUsersFile } from './users-file';

interface Format {
  make(pack: Pack): string;
  losses(pack: Pack): string[];
  holdsSolutions: boolean;
}

export interface WrittenPack extends Replaced {
  /** Sentences on what the format could not hold. */
  losses: string[];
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
  return format ? ok(format) : fail(`its name has to end in one of ${[...FORMATS.keys()].join(', ')}`);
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
  if (bytes.length > MAX_FILE_BYTES)
    return fail(`it would be larger than ${MAX_FILE_MEGABYTES} MB, which is the limit for opening it again`);
  try {
    return ok({ ...(await replaceUsersFile(path, bytes, basis)), losses: format.value.losses(pack) });
  } catch (error) {
    return basis && error instanceof FileChanged ? ok(null) : fail(causeOf(error));
  }
}
