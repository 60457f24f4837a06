import { MAX_LIBRARY_LEVELS } from '../../shared/base/limits';
import { ok, type Result } from '../../shared/base/result';
import type { Problem } from '../../shared/library/shelf';
import type { Message } from '../../shared/messages/message';
import { BUNDLED } from '../../shared/packs/bundled-packs';
import type { EncodingChoice } from '../../shared/packs/encodings';
import { causeOf, isFromSystem } from '../files/file-system';
import { readPack } from '../files/pack-files';
import type { Settings } from '../settings/settings-schema';
import { fileBeyond } from './census';
import { encodingAmong } from './chosen-encodings';
import { type Contents, isWithin, nearestOf, overlap } from './contents';
import { encodeEntry } from './index-entry';
import { deviceOf, type ListedFile, type Listing, listLibrary, type Places } from './listing';
import { readPacksIn, type SourcedPack } from './walk';

export interface ScanOrder extends Places {
  contents: Contents;
  encodings: Settings['encodings'];
  /** For the files that have none among `encodings`. */
  encoding?: EncodingChoice;
  /** What the index has, by source. */
  known: Map<string, { stamp: string; device: number | null; levels: number }>;
  /** Paths that are just being added. If they are plainly past a limit, nothing is read. */
  added: string[];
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

const TOO_MANY_LEVELS: Message = { code: 'tooManyLevelsInLibrary', limit: MAX_LIBRARY_LEVELS };

/** Reads what has changed, as a job. Gives the path with which the library would pass a limit, where it stops. */
export async function scanLibrary(
  order: ScanOrder,
  report: (update: ScanUpdate) => void,
): Promise<Result<Problem | null>> {
  const { contents, known, added } = order;
  const listing = await listLibrary(
    contents,
    order,
    (device, path) =>
      device !== null && [...known].some(([source, was]) => was.device === device && isWithin(source, path)),
  );
  const crowded = listing.problems.find(
    ({ path, cause }) => cause.code === 'tooManyFiles' && added.some((each) => overlap(each, path)),
  );
  if (crowded) return ok(crowded);

  const unread = listing.files
    .map((file) => ({ ...file, size: Number.parseInt(file.stamp, 10), stamp: stampFor(file, order) }))
    .filter(({ source, stamp }) => known.get(source)?.stamp !== stamp);
  const survey = { ...absencesIn(listing, known), folders: listing.folders, unread: unread.length };
  // The packs that ship take none of the player's room.
  const isCounted = ({ source }: { source: string }): boolean => !source.startsWith(BUNDLED);
  const outdated = new Set([...survey.dropped, ...unread.map(({ source }) => source)]);
  let room = MAX_LIBRARY_LEVELS;
  for (const [source, { levels }] of known)
    if (isCounted({ source }) && !outdated.has(source)) room -= levels;
  const plainFiles = unread.filter(({ isOnePack }) => !isOnePack);
  const beyond = added.length > 0 && (await fileBeyond(room, plainFiles));
  if (beyond) return ok({ path: beyond, cause: TOO_MANY_LEVELS });

  report({ survey });
  for (const file of unread) {
    const { packs, problems } = await readListed(file, order);
    if (isCounted(file)) room -= packs.reduce((sum, { pack }) => sum + pack.levels.length, 0);
    if (room < 0 && isCounted(file)) return ok({ path: file.path, cause: TOO_MANY_LEVELS });
    // What the system refused may work the next time, with the file unchanged.
    const stamp = problems.some(({ cause }) => isFromSystem(cause)) ? '' : file.stamp;
    const device = await deviceOf(file.path);
    report({ entry: encodeEntry({ source: file.source, stamp, device, problems }, packs) });
  }
  return ok(null);
}

/** A file is also read again when it is to be read in another way. */
function stampFor({ source, stamp, isOnePack }: ListedFile, { encodings, encoding }: ScanOrder): string {
  const chosen = encodings.filter((each) => overlap(each.source, source));
  return JSON.stringify([stamp, isOnePack, encoding, ...chosen]);
}

function absencesIn(
  listing: Listing,
  known: ScanOrder['known'],
): Pick<Survey, 'missing' | 'dropped' | 'problems'> {
  const listed = new Set(listing.files.map(({ source }) => source));
  const [away, gone] = [new Set(listing.away), new Set(listing.gone)];
  const absent = [...known.keys()].filter((source) => !listed.has(source));
  // A file that was added by itself is gone for good, but a folder may be a drive's.
  const placeOf = (source: string): string | null =>
    gone.has(source) ? null : nearestOf(source, away, gone);
  const missing = absent.filter((source) => placeOf(source) !== null);
  const greyed = new Set(missing.map(placeOf));
  return {
    missing,
    dropped: absent.filter((source) => placeOf(source) === null),
    problems: listing.problems.filter(({ path, cause }) => cause.code !== 'pathMissing' || !greyed.has(path)),
  };
}

async function readListed(
  { source, path, isOnePack }: ListedFile,
  { encodings, encoding }: ScanOrder,
): Promise<{ packs: SourcedPack[]; problems: Problem[] }> {
  const encodingOf = (source: string): EncodingChoice | undefined =>
    encodingAmong(encodings, source) ?? encoding;
  const [packs, problems]: [SourcedPack[], Problem[]] = [[], []];
  const readOne = async (source: string, path: string): Promise<void> => {
    const pack = await readPack(path, { encoding: encodingOf(source) });
    if (pack.ok) packs.push({ source, pack: pack.value });
    else problems.push({ path, cause: pack.error });
  };
  try {
    if (isOnePack) await readOne(source, path);
    else {
      const onProblem = (problem: Problem): unknown => problems.push(problem);
      const read = await readPacksIn(path, { encoding: encodingOf(source), onProblem });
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
