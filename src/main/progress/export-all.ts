import { mkdir } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { fail, ok, type Result } from '../../shared/base/result';
import type { EncodingChoice } from '../../shared/packs/encodings';
import type { Pack, PackLevel } from '../../shared/packs/pack';
import { hasWork } from '../../shared/progress/progress';
import type { Omission } from '../../shared/progress/revisions';
import { isExported } from '../../shared/progress/sok/keys';
import { fileNameFor } from '../files/file-names';
import { causeOf } from '../files/file-system';
import { readPack } from '../files/pack-files';
import type { LibraryPack } from '../library/library';
import { Records, type StoredProgress, writeWith } from './export';
import { identityOfEntry } from './pack-progress';

interface PackToExport {
  path: string;
  encoding: EncodingChoice | undefined;
  /** False spares reading it. */
  hasRecords: boolean;
}

export interface ExportOrder {
  packs: PackToExport[];
  folder: string;
  stored: StoredProgress;
}

export interface Exported {
  files: string[];
  /** Where the files that were replaced are kept. */
  oldCopies: string[];
  warnings: Omission[];
}

/** For progress on puzzles that no pack has just now. The title is part of the file, and so the same in every language. */
const LOOSE_TITLE = 'Other Levels';
/** So that each file stays well within the limits for opening it again. */
const LOOSE_PER_FILE = 2000;

export async function exportOrder(
  packs: LibraryPack[],
  folder: string,
  stored: StoredProgress,
): Promise<ExportOrder> {
  const { identities: recorded } = await Records.open(stored);
  const toExport = ({ path, encoding, isMissing, identities }: LibraryPack): PackToExport => ({
    path,
    encoding,
    hasRecords: !isMissing && identities().some((identity) => identity && recorded.has(identity)),
  });
  return { packs: packs.map(toExport), folder: resolve(folder), stored };
}

/** A SOK file for each of the packs that has progress on it, and more for the progress that is in none of them. */
export async function exportAll(
  { packs, folder, stored }: ExportOrder,
  report: (share: number) => void,
): Promise<Result<Exported>> {
  const exported: Exported = { files: [], oldCopies: [], warnings: [] };
  try {
    await mkdir(folder, { recursive: true });
    const records = await Records.open(stored);
    const loose = records.identities;
    // The folder may be in the library. What an export left there is brought up to date; no other pack is replaced.
    const earlier = await earlierExports(packs.filter(({ path }) => dirname(path) === folder));
    const originals = packs.filter((pack) => !earlier.includes(pack));
    const taken = new Set(originals.map(({ path }) => path.toLowerCase()));
    const write = async (
      pack: Pack,
      path = unusedPath(folder, pack.title, taken),
    ): Promise<Result<unknown>> => {
      const written = await writeWith(records, pack, path);
      if (!written.ok) return fail({ code: 'fileNotWritten', file: path, cause: written.error });
      exported.files.push(path);
      if (written.value.oldCopy) exported.oldCopies.push(written.value.oldCopy);
      exported.warnings.push(...written.value.losses.map((reason) => ({ path, reason })));
      return written;
    };
    const sources = [...originals, ...earlier].filter(({ hasRecords }) => hasRecords);
    for (const [index, source] of sources.entries()) {
      report(index / sources.length);
      const { path, encoding } = source;
      if (exported.files.includes(path)) continue;
      const pack = await readPack(path, { encoding });
      if (!pack.ok) continue;
      const identities = pack.value.levels.flatMap((entry) => identityOfEntry(entry) ?? []);
      if (!(await records.someHasWork(identities))) continue;
      taken.add(path.toLowerCase());
      const written = await write(pack.value, earlier.includes(source) ? path : undefined);
      if (written.ok) for (const identity of identities) loose.delete(identity);
      else exported.warnings.push({ path, reason: { code: 'fileLeftOut', cause: written.error } });
    }
    const levels = await looseLevels(records, loose);
    for (let start = 0; start < levels.length; start += LOOSE_PER_FILE) {
      const header = { title: LOOSE_TITLE, author: null, email: null, url: null, notes: '', warnings: [] };
      const written = await write({ ...header, levels: levels.slice(start, start + LOOSE_PER_FILE) });
      if (!written.ok) return written;
    }
    exported.warnings.push(...records.takeSkipped().map((reason) => ({ path: stored.folder, reason })));
    return ok(exported);
  } catch (error) {
    return fail(causeOf(error));
  }
}

async function earlierExports(packs: PackToExport[]): Promise<PackToExport[]> {
  const earlier: PackToExport[] = [];
  for (const each of packs.filter(({ path }) => path.endsWith('.sok'))) {
    const pack = await readPack(each.path, { encoding: each.encoding });
    if (pack.ok && pack.value.levels.some(isExported)) earlier.push(each);
  }
  return earlier;
}

async function looseLevels(records: Records, identities: Iterable<string>): Promise<PackLevel[]> {
  const levels: PackLevel[] = [];
  for (const identity of [...identities].sort()) {
    const record = await records.read(identity);
    if (!record || !hasWork(record)) continue;
    const wall = '#'.repeat((record.board[0] ?? '').length + 2);
    const board = [wall, ...record.board.map((row) => `#${row.replaceAll('-', ' ')}#`), wall];
    const title = `Level ${levels.length + 1}`;
    levels.push({ title, author: null, notes: '', board, maxMoves: null, solutions: [], problem: null });
  }
  return levels;
}

function unusedPath(folder: string, title: string, taken: Set<string>): string {
  for (let number = 1; ; number++) {
    const name = fileNameFor(title, 'sok');
    const path = join(folder, number > 1 ? name.replace(/\.sok$/, ` (${number})$&`) : name);
    if (taken.has(path.toLowerCase())) continue;
    taken.add(path.toLowerCase());
    return path;
  }
}
