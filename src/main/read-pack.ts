import { readFile, stat } from 'node:fs/promises';
import { parse } from 'node:path';
import { decodeText } from '../shared/formats/decode';
import { parseXmlPack } from '../shared/formats/xml';
import { MAX_FILE_BYTES, MAX_FILE_MEGABYTES } from '../shared/limits';
import { fail, type Result } from '../shared/result';
import type { Pack } from '../shared/sokoban/pack';
import { causeOf } from './file-errors';

export async function readPack(path: string): Promise<Result<Pack>> {
  try {
    if ((await stat(path)).size > MAX_FILE_BYTES)
      return fail(`it is larger than ${MAX_FILE_MEGABYTES} MB, which is the limit`);
    return parseXmlPack(decodeText(await readFile(path)), parse(path).name);
  } catch (error) {
    return fail(causeOf(error));
  }
}
