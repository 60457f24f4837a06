import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Message } from '../../shared/messages/message';
import { isFromNewerVersion, parseRecord } from '../../shared/progress/parse-record';
import type { ProgressRecord } from '../../shared/progress/progress';
import { writeAtomically } from '../files/atomic-write';
import { codeOf, parseJson } from '../files/file-system';

export type RecordFile =
  | { state: 'missing' }
  | { state: 'good'; record: ProgressRecord }
  | { state: 'newer'; data: unknown }
  | { state: 'damaged'; cause: Message }
  | { state: 'unreadable'; error: unknown };

const RECORD_NAME_LENGTH = 64 + '.json'.length;
/** A file that a program is still writing, and will then rename. */
const UNFINISHED = /^[.~]|\.(?:\d+|tmp|part|partial|!sync)$/i;

export function identityOf(board: readonly string[]): string {
  return createHash('sha256').update(board.join('\n')).digest('hex');
}

export function progressFolderIn(dataFolder: string): string {
  return join(dataFolder, 'progress');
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

/**
 * By identity, the paths of what sync tools have left beside the records. Each tool has its own way to lengthen the
 * name. A file that was set aside counts too, since a tool may have gone on to finish writing it.
 */
export async function conflictCopies(folder: string): Promise<Map<string, string[]>> {
  const copies = new Map<string, string[]>();
  for (const name of await listFolder(folder)) {
    if (name.length === RECORD_NAME_LENGTH || UNFINISHED.test(name)) continue;
    const identity = /[0-9a-f]{64}/.exec(name)?.[0];
    if (identity) copies.set(identity, [...(copies.get(identity) ?? []), join(folder, name)]);
  }
  return copies;
}

export async function readRecordFile(path: string, identity: string): Promise<RecordFile> {
  let data: unknown;
  try {
    data = parseJson(await readFile(path, 'utf8'));
  } catch (error) {
    if (error instanceof SyntaxError) return { state: 'damaged', cause: { code: 'recordGarbled' } };
    return isAbsent(error) ? { state: 'missing' } : { state: 'unreadable', error };
  }
  if (isFromNewerVersion(data)) return { state: 'newer', data };
  const record = parseRecord(data);
  if (!record.ok) return { state: 'damaged', cause: record.error };
  if (identityOf(record.value.board) !== identity)
    return { state: 'damaged', cause: { code: 'recordOfOtherLevel' } };
  return { state: 'good', record: record.value };
}

/** Replaces the file that has the stamp `expected`, and gives the new stamp. */
export async function writeRecordFile(
  folder: string,
  record: ProgressRecord,
  expected: string | null,
): Promise<string> {
  await mkdir(folder, { recursive: true });
  return writeAtomically(recordPath(folder, identityOf(record.board)), JSON.stringify(record), { expected });
}

function isAbsent(error: unknown): boolean {
  return codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR';
}
