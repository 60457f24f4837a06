import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isFromNewerVersion, parseRecord } from '../../shared/progress/parse-record';
import type { ProgressRecord } from '../../shared/progress/progress';
import { causeOf, codeOf } from '../file-errors';
import { parseJson } from '../json';
import { replaceFile } from '../replace-file';

export type RecordFile =
  | { state: 'missing' }
  | { state: 'good'; record: ProgressRecord }
  | { state: 'newer'; data: unknown }
  | { state: 'damaged' | 'unreadable'; cause: string };

export function identityOf(board: readonly string[]): string {
  return createHash('sha256').update(board.join('\n')).digest('hex');
}

export function recordPath(folder: string, identity: string): string {
  return join(folder, `${identity}.json`);
}

/** The names in the folder, which need not exist. */
export async function listFolder(folder: string): Promise<string[]> {
  try {
    return await readdir(folder);
  } catch (error) {
    if (isAbsent(error)) return [];
    throw error;
  }
}

export async function storedIdentities(folder: string): Promise<string[]> {
  return (await listFolder(folder)).flatMap((name) => /^([0-9a-f]{64})\.json$/.exec(name)?.[1] ?? []);
}

export async function readRecordFile(folder: string, identity: string): Promise<RecordFile> {
  let data: unknown;
  try {
    data = parseJson(await readFile(recordPath(folder, identity), 'utf8'));
  } catch (error) {
    if (error instanceof SyntaxError) return { state: 'damaged', cause: 'it is cut off or garbled' };
    return isAbsent(error) ? { state: 'missing' } : { state: 'unreadable', cause: causeOf(error) };
  }
  if (isFromNewerVersion(data)) return { state: 'newer', data };
  const record = parseRecord(data);
  if (!record.ok) return { state: 'damaged', cause: record.error };
  if (identityOf(record.value.board) !== identity)
    return { state: 'damaged', cause: 'it belongs to another level' };
  return { state: 'good', record: record.value };
}

/** A kill at any instant leaves the old record or the new one. */
export async function writeRecordFile(folder: string, record: ProgressRecord): Promise<void> {
  await mkdir(folder, { recursive: true });
  await replaceFile(recordPath(folder, identityOf(record.board)), JSON.stringify(record));
}

function isAbsent(error: unknown): boolean {
  return codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR';
}
