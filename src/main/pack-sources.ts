import { basename, join } from 'node:path';
import { app } from 'electron';
import { ok, type Result } from '../shared/result';
import { BUNDLED } from '../shared/sokoban/bundled-packs';
import { type PackParcel, wrapPack } from '../shared/sokoban/pack-parcel';
import { tellWindow } from './events';
import { runJob } from './jobs/host';
import { readPack } from './read-pack';

/** A load that is over sooner shows no progress. */
const QUIET_MILLISECONDS = 300;

export function bundledFolder(): string {
  return join(app.getAppPath(), 'levels');
}

export function pathOfSource(source: string): string {
  return source.startsWith(BUNDLED) ? join(bundledFolder(), source.slice(BUNDLED.length)) : source;
}

export async function readSource(source: string, signal: AbortSignal): Promise<Result<PackParcel>> {
  const path = pathOfSource(source);
  // The packs that ship are small, and are read sooner than a process starts.
  if (source.startsWith(BUNDLED)) {
    const pack = await readPack(path);
    return pack.ok ? ok(wrapPack(pack.value)) : pack;
  }
  let share = 0;
  const timer = setInterval(() => tellWindow('loading', { name: basename(path), share }), QUIET_MILLISECONDS);
  const onUpdate = (latest: number): void => {
    share = latest;
  };
  const parcel = await runJob('readPack', path, { signal, onUpdate });
  clearInterval(timer);
  if (!parcel.ok) tellWindow('loading', null);
  return parcel;
}
