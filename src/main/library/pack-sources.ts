import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { app } from 'electron';
import { fail, ok, type Result } from '../../shared/base/result';
import { BUNDLED } from '../../shared/packs/bundled-packs';
import type { Decode, EncodingChoice } from '../../shared/packs/encodings';
import { type PackParcel, wrapPack } from '../../shared/packs/pack-parcel';
import { causeOf } from '../files/file-errors';
import { stampOf } from '../files/file-stamp';
import { tellWindow } from '../ipc/events';
import { showingProgress } from '../ipc/slow-work';
import { jobs } from '../jobs/host';
import { chosenEncoding } from './chosen-encodings';
import { cachePack, readCachedPack } from './pack-cache';

/** In milliseconds: until the first board is on the screen. */
const CACHING_DELAY = 500;

export function bundledFolder(): string {
  return join(app.getAppPath(), 'levels');
}

export function pathOfSource(source: string): string {
  return source.startsWith(BUNDLED) ? join(bundledFolder(), source.slice(BUNDLED.length)) : source;
}

export async function readSource(source: string, signal: AbortSignal): Promise<Result<PackParcel>> {
  const cache = join(app.getPath('userData'), 'last-pack.cache');
  const encoding = chosenEncoding(source);
  const key = cacheKeyOf(source, encoding);
  const cached = key && (await readCachedPack(cache, key));
  if (cached) return ok(cached);
  const parcel = await parseSource(source, encoding, signal);
  if (key && parcel.ok) setTimeout(cachePack, CACHING_DELAY, cache, key, parcel.value);
  return parcel;
}

/** Differs once the file, its chosen encoding, or the program that reads it, has changed. Null for a folder. */
function cacheKeyOf(source: string, encoding: EncodingChoice | undefined): string | null {
  const file = source.startsWith(BUNDLED) ? 'part of the program' : stampOf(source);
  const program = stampOf(app.isPackaged ? process.execPath : join(app.getAppPath(), 'out/main/job.js'));
  return file && JSON.stringify([source, file, encoding, app.getVersion(), program]);
}

async function parseSource(
  source: string,
  encoding: EncodingChoice | undefined,
  signal: AbortSignal,
): Promise<Result<PackParcel>> {
  const path = pathOfSource(source);
  if (source.startsWith(BUNDLED)) return parseBundled(path);
  const parcel = await showingProgress('loading', path, (onUpdate) =>
    jobs.run('readPack', { path, encoding }, { signal, onUpdate }),
  );
  if (!parcel.ok) tellWindow('loading', null);
  return parcel;
}

/** The packs that ship are small and in UTF-8. They are read sooner than a process starts, or a decoder loads. */
async function parseBundled(path: string): Promise<Result<PackParcel>> {
  const { parsePack } = await import('../../shared/packs/parse-pack');
  const decode: Decode = (bytes) => ({
    text: new TextDecoder().decode(bytes),
    encoding: 'UTF-8',
    doubt: null,
  });
  try {
    const pack = parsePack({ name: basename(path), bytes: await readFile(path) }, decode);
    return pack.ok ? ok(wrapPack(pack.value)) : pack;
  } catch (error) {
    return fail(causeOf(error));
  }
}
