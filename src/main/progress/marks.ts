import { createHash } from 'node:crypto';
import { mkdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { version } from '../../../package.json';
import { type Mark, markOf } from '../../shared/progress/ranking';
import { writeAtomically } from '../files/atomic-write';
import { stampOf } from '../files/file-system';
import { progressFolderIn, readRecordFile, recordPath, storedIdentities } from './record-files';

// The cache only saves reading records again: if it is lost, damaged or cannot be written, they are read afresh.
// Its first line is a digest of the others, each of which is a batch.

const BATCH_ROWS = 2000;
const RECORDS_AT_ONCE = 32;

/** `stamp` tells whether the record has changed since its mark was worked out. */
type Row = [identity: string, stamp: string, mark: Mark | null];

/** Text is cheap to pass between processes, and one batch is parsed without holding up the keys. */
export interface MarkBatches {
  digest: string;
  batches: string[];
}

export function marksIn(batch: string): Row[] {
  return JSON.parse(batch);
}

const cachePath = (dataFolder: string): string => join(dataFolder, 'index', 'marks.cache');

function digestOf(batches: readonly string[]): string {
  return batches
    .reduce((hash, batch) => hash.update(batch), createHash('sha256').update(version))
    .digest('hex');
}

export async function readCachedMarks(dataFolder: string): Promise<MarkBatches | null> {
  const [digest, ...batches] = (await readFile(cachePath(dataFolder), 'utf8').catch(() => '')).split('\n');
  return digest === digestOf(batches) ? { digest, batches } : null;
}

/** Null if the record gives none, and undefined if it cannot be read just now. */
export async function readMark(dataFolder: string, identity: string): Promise<Mark | null | undefined> {
  const path = recordPath(progressFolderIn(dataFolder), identity);
  const file = await readRecordFile(path, identity);
  if (file.state === 'unreadable') return undefined;
  const mark = file.state === 'good' ? markOf(file.record) : null;
  // An unfinished record of version 1 has no time but its file's.
  if (mark?.isStarted) mark.playedAt ||= Math.round(Number(stampOf(path)?.split('@')[1] ?? 0));
  return mark;
}

/** Brings the cache up to date, at least for the wanted puzzles, and gives what it then holds. */
export async function refreshMarks(
  dataFolder: string,
  isWanted: (identity: string) => boolean = () => true,
): Promise<MarkBatches> {
  const folder = progressFolderIn(dataFolder);
  const cached = await readCachedMarks(dataFolder);
  const earlier = new Map(cached?.batches.flatMap(marksIn).map((row) => [row[0], row]));
  const current = async (identity: string): Promise<Row | undefined> => {
    const known = earlier.get(identity);
    const stamp = isWanted(identity) && stampOf(recordPath(folder, identity));
    if (!stamp || stamp === known?.[1]) return known;
    const mark = await readMark(dataFolder, identity);
    return mark === undefined ? known : [identity, stamp, mark];
  };
  const rows: Row[] = [];
  for (const identities of slicesOf(await storedIdentities(folder), RECORDS_AT_ONCE))
    rows.push(...(await Promise.all(identities.map(current))).filter((row) => row !== undefined));
  if (cached && rows.length === earlier.size && rows.every((row) => row === earlier.get(row[0])))
    return cached;

  const batches = slicesOf(rows, BATCH_ROWS).map((batch) => JSON.stringify(batch));
  const digest = digestOf(batches);
  const path = cachePath(dataFolder);
  if (cached || rows.length > 0)
    await mkdir(dirname(path), { recursive: true })
      .then(() => writeAtomically(path, [digest, ...batches].join('\n')))
      .catch(() => {});
  return { digest, batches };
}

/** By identity. */
export async function readMarks(
  dataFolder: string,
  isWanted?: (identity: string) => boolean,
): Promise<Map<string, Mark>> {
  const rows = (await refreshMarks(dataFolder, isWanted)).batches.flatMap(marksIn);
  return new Map(rows.flatMap(([identity, , mark]) => (mark ? [[identity, mark]] : [])));
}

function slicesOf<Item>(items: readonly Item[], length: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / length) }, (_, index) =>
    items.slice(index * length, (index + 1) * length),
  );
}
