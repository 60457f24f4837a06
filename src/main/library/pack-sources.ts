import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { app } from 'electron';
import { fail, ok, type Result } from '../../shared/base/result';
import { BUNDLED } from '../../shared/packs/bundled-packs';
import type { Decode, EncodingChoice } from '../../shared/packs/encodings';
import { type SerializedPack, serializePack } from '../../shared/packs/serialized-pack';
import { causeOf, fileOf, stampOf } from '../files/file-system';
import { events, showingProgress } from '../ipc/events';
import { jobs } from '../jobs/host';
import { settings } from '../settings/settings';
import { encodingAmong } from './chosen-encodings';
import { cachePack, readCachedPack } from './pack-cache';
import type { OpenRequest } from './pack-opener';

/** In milliseconds: until the first board is on the screen. */
const CACHING_DELAY = 500;

export function bundledFolder(): string {
  return join(app.getAppPath(), 'levels');
}

export function pathOfSource(source: string): string {
  return source.startsWith(BUNDLED) ? join(bundledFolder(), source.slice(BUNDLED.length)) : source;
}

export interface ReadPack {
  source: string;
  /** From before the file was read, so that a change made during the reading is noticed too. */
  stamp: string | null;
  serialized: SerializedPack;
  /** Where to open it, if only the reading can tell. */
  level?: string;
  isPasted?: boolean;
}

/** What the player has chosen for this file or folder. Whatever reads it for the window has to pass that on. */
export function chosenEncoding(source: string): EncodingChoice | undefined {
  return encodingAmong(settings.values.encodings, source);
}

export async function readSource(
  { source, encoding: label }: OpenRequest,
  signal: AbortSignal,
): Promise<Result<ReadPack>> {
  const stamp = source.startsWith(BUNDLED) ? null : stampOf(fileOf(source));
  const asked = label ? { label, yieldsToUnicode: stamp === null } : undefined;
  const encoding = label === undefined ? chosenEncoding(source) : asked;
  const cache = join(app.getPath('userData'), 'last-pack.cache');
  const key = cacheKeyOf(source, encoding);
  const cached = key && (await readCachedPack(cache, key));
  if (cached) return ok({ source, stamp, serialized: cached });
  const read = await parseSource(source, encoding, signal);
  if (!read.ok) return read;
  if (key) setTimeout(cachePack, CACHING_DELAY, cache, key, read.value);
  return ok({ source, stamp, serialized: read.value });
}

/** Differs once the file, its chosen encoding, or the program that reads it, has changed. Null for a folder. */
function cacheKeyOf(source: string, encoding: EncodingChoice | undefined): string | null {
  const file = source.startsWith(BUNDLED) ? 'part of the program' : stampOf(fileOf(source));
  const program = stampOf(app.isPackaged ? process.execPath : join(app.getAppPath(), 'out/main/job.js'));
  return file && JSON.stringify([source, file, encoding, app.getVersion(), program]);
}

async function parseSource(
  source: string,
  encoding: EncodingChoice | undefined,
  signal: AbortSignal,
): Promise<Result<SerializedPack>> {
  const path = pathOfSource(source);
  if (source.startsWith(BUNDLED)) return parseBundled(path);
  const serialized = await showingProgress('loading', path, (onUpdate) =>
    jobs.run('readPack', { path, encoding }, { signal, onUpdate }),
  );
  if (!serialized.ok) events.tell('loading', null);
  return serialized;
}

/** The packs that ship are small and in UTF-8. They are read sooner than a process starts, or a decoder loads. */
async function parseBundled(path: string): Promise<Result<SerializedPack>> {
  const { parsePack } = await import('../../shared/packs/parse-pack');
  const decode: Decode = (bytes) => ({
    text: new TextDecoder().decode(bytes),
    encoding: 'UTF-8',
    doubt: null,
  });
  try {
    const pack = parsePack({ name: basename(path), bytes: await readFile(path) }, decode);
    return pack.ok ? ok(serializePack(pack.value)) : pack;
  } catch (error) {
    return fail(causeOf(error));
  }
}
