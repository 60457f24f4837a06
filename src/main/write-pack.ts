import { extname } from 'node:path';
import { lossesInSok, makeSok } from '../shared/formats/make-sok';
import { lossesInXml, makeXml } from '../shared/formats/make-xml';
import { MAX_FILE_BYTES, MAX_FILE_MEGABYTES } from '../shared/limits';
import { fail, ok, type Result } from '../shared/result';
import type { Pack } from '../shared/sokoban/pack';
import { causeOf } from './file-errors';
import { replaceFile } from './replace-file';

interface Format {
  make(pack: Pack): string;
  losses(pack: Pack): string[];
  holdsSolutions: boolean;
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

/**
 * Writes in the format that the extension names. A failure leaves any old file whole. `losses` are sentences
 * on what the format could not hold.
 */
export async function writePack(path: string, pack: Pack): Promise<Result<{ losses: string[] }>> {
  const format = formatFor(path);
  if (!format.ok) return format;
  const bytes = Buffer.from(format.value.make(pack));
  if (bytes.length > MAX_FILE_BYTES)
    return fail(`it would be larger than ${MAX_FILE_MEGABYTES} MB, which is the limit for opening it again`);
  try {
    await replaceFile(path, bytes);
  } catch (error) {
    return fail(causeOf(error));
  }
  return ok({ losses: format.value.losses(pack) });
}
