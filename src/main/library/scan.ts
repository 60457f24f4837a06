import { MAX_LIBRARY_LEVELS } from '../../shared/base/limits';
import { ok, type Result } from '../../shared/base/result';
import type { Problem } from '../../shared/library/shelf';
import { causeOf, isFromSystem } from '../files/file-system';
import { readPack } from '../files/pack-files';
import type { Settings } from '../settings/settings-schema';
import { encodingAmong } from './chosen-encodings';
import { type Contents, isWithin, nearestOf } from './contents';
import { encodeEntry } from './index-entry';
import { type ListedFile, listLibrary, type Places } from './listing';
import { readPacksIn, type SourcedPack } from './walk';

export interface ScanOrder extends Places {
  contents: Contents;
  encodings: Settings['encodings'];
  /** What the index has, by source. */
  known: Map<string, { stamp: string; levels: number }>;
}

/** How the disk differs from the index. */
export interface Survey {
  /** Entries whose drive or folder is away. */
  missing: string[];
  dropped: string[];
  folders: string[];
  problems: Problem[];
  /** How many entries will follow. */
  unread: number;
}

export type ScanUpdate = { survey: Survey } | { entry: Uint8Array };

/** Reads what has changed, as a job. Gives the file with which the library would pass its limit, where it stops. */
export async function scanLibrary(
  { contents, encodings, known, ...places }: ScanOrder,
  report: (update: ScanUpdate) => void,
): Promise<Result<Problem | null>> {
  const listing = await listLibrary(contents, places);
  const files = listing.files.map((file) => {
    const chosen = encodings.filter(
      ({ source }) => isWithin(source, file.source) || isWithin(file.source, source),
    );
    return { ...file, stamp: JSON.stringify([file.stamp, file.isOnePack, ...chosen]) };
  });
  const unread = files.filter(({ source, stamp }) => known.get(source)?.stamp !== stamp);

  const listed = new Set(files.map(({ source }) => source));
  const [away, gone] = [new Set(listing.away), new Set(listing.gone)];
  const absent = [...known.keys()].filter((source) => !listed.has(source));
  // A file that was added by itself is gone for good, but a folder may be a drive's.
  const placeOf = (source: string): string | null =>
    gone.has(source) ? null : nearestOf(source, away, gone);
  const missing = absent.filter((source) => placeOf(source) !== null);
  const greyed = new Set(missing.map(placeOf));
  const problems = listing.problems.filter(
    ({ path, cause }) => cause.code !== 'pathMissing' || !greyed.has(path),
  );
  const dropped = absent.filter((source) => placeOf(source) === null);
  report({ survey: { missing, dropped, folders: listing.folders, problems, unread: unread.length } });

  const levelsIn = (sources: string[]): number =>
    sources.reduce((sum, source) => sum + (known.get(source)?.levels ?? 0), 0);
  let levels = levelsIn([...listed, ...missing]);
  for (const file of unread) {
    const read = await readListed(file, encodings);
    levels += read.packs.reduce((sum, { pack }) => sum + pack.levels.length, -levelsIn([file.source]));
    if (levels > MAX_LIBRARY_LEVELS)
      return ok({ path: file.path, cause: { code: 'tooManyLevelsInLibrary', limit: MAX_LIBRARY_LEVELS } });
    // What the system refused may work the next time, with the file unchanged.
    const stamp = read.problems.some(({ cause }) => isFromSystem(cause)) ? '' : file.stamp;
    report({ entry: encodeEntry({ source: file.source, stamp, problems: read.problems }, read.packs) });
  }
  return ok(null);
}

async function readListed(
  { source, path, isOnePack }: ListedFile,
  encodings: Settings['encodings'],
): Promise<{ packs: SourcedPack[]; problems: Problem[] }> {
  const [packs, problems]: [SourcedPack[], Problem[]] = [[], []];
  const readOne = async (source: string, path: string): Promise<void> => {
    const pack = await readPack(path, { encoding: encodingAmong(encodings, source) });
    if (pack.ok) packs.push({ source, pack: pack.value });
    else problems.push({ path, cause: pack.error });
  };
  try {
    if (isOnePack) await readOne(source, path);
    else {
      const onProblem = (problem: Problem): unknown => problems.push(problem);
      const read = await readPacksIn(path, { encoding: encodingAmong(encodings, source), onProblem });
      if (!read.ok) problems.push({ path, cause: read.error });
      for (const each of read.ok ? read.value : []) {
        const hasOwnEncoding =
          each.source !== path && encodings.some((chosen) => chosen.source === each.source);
        if (hasOwnEncoding) await readOne(each.source, each.source);
        else packs.push(each);
      }
    }
  } catch (error) {
    problems.push({ path, cause: causeOf(error) });
  }
  return { packs, problems };
}
