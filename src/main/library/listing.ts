import { createHash } from 'node:crypto';
import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Problem } from '../../shared/library/shelf';
import { BUNDLED, BUNDLED_PACKS } from '../../shared/packs/bundled-packs';
import { isHidden } from '../../shared/packs/file-names';
import { fileOf, stampOf } from '../files/file-system';
import { type Contents, membershipOf } from './contents';
import { keptSourcesIn } from './recent-list';
import { mayBePack, walkFiles } from './walk';

export interface Places {
  dataFolder: string;
  shippedFolder: string;
}

export interface ListedFile {
  source: string;
  path: string;
  stamp: string;
  /** It is not looked into for several packs, and that it gives none is a problem. */
  isOnePack: boolean;
}

/** What lies on the disk now. */
export interface Listing {
  files: ListedFile[];
  /** Where files could come and go. */
  folders: string[];
  /** What cannot be reached. The packs that were known there are kept. */
  away: string[];
  /** What is not in its folder any more, although the folder is there. */
  gone: string[];
  problems: Problem[];
}

/** Whether the index has something at or under this path from this drive. */
type WasReadFrom = (device: number | null, path: string) => boolean;

export async function listLibrary(
  contents: Contents,
  { dataFolder, shippedFolder }: Places,
  wasReadFrom: WasReadFrom,
): Promise<Listing> {
  const files = new Map<string, ListedFile>();
  const list = (source: string, stamp: string | null, isOnePack: boolean, path = source): void => {
    if (stamp !== null && !files.has(source)) files.set(source, { source, path, stamp, isOnePack });
  };
  for (const { file } of BUNDLED_PACKS) {
    const path = join(shippedFolder, file);
    // In an installed app they have no lasting time.
    list(BUNDLED + file, stampOf(path)?.split('@')[0] ?? null, true, path);
  }
  for (const source of keptSourcesIn(dataFolder)) list(source, stampOf(source), true);

  const states = new Map<string, State>();
  const isUnderRoot = membershipOf({ ...contents, opened: [] });
  for (const path of contents.roots) states.set(path, await stateOf(path, wasReadFrom));
  // What lies in a root is away only if the root is.
  for (const path of contents.opened) {
    const state = await stateOf(path, wasReadFrom);
    if (state === 'there' || !isUnderRoot(path)) states.set(path, state);
  }
  const roots = new Set(contents.roots.filter((root) => states.get(root) !== 'gone'));
  const walk = await walkFiles([...roots], new Set([...contents.removed, dataFolder]));
  for (const { path, stamp } of walk.files) if (roots.has(path) || mayBePack(path)) list(path, stamp, false);

  for (const source of contents.opened.filter((each) => states.get(each) === 'there')) {
    const file = fileOf(source);
    const stamp = stampOf(file);
    if (stamp === null ? !isUnderRoot(source) : !files.has(file))
      list(source, stamp ?? (await stampOfFolder(source)), true);
    if (stamp === null) walk.folders.push(source);
  }
  const inState = (wanted: State): string[] =>
    [...states.keys()].filter((path) => states.get(path) === wanted);
  return {
    files: [...files.values()],
    folders: walk.folders,
    away: [...inState('away'), ...walk.problems.map(({ path }) => path)],
    gone: inState('gone'),
    problems: walk.problems,
  };
}

type State = 'there' | 'away' | 'gone';

/** A drive that is not mounted leaves no folder, or an empty one that is on another drive. */
async function stateOf(path: string, wasReadFrom: WasReadFrom): Promise<State> {
  const stats = await stat(fileOf(path)).catch(() => null);
  if (stats && !stats.isDirectory()) return 'there';
  const folder = stats ? path : dirname(path);
  const names = await namesIn(folder);
  if (names.length === 0 && !wasReadFrom(await deviceOf(folder), path)) return 'away';
  if (stats) return 'there';
  return names.includes(basename(path)) ? 'away' : 'gone';
}

export async function deviceOf(path: string): Promise<number | null> {
  return (await stat(fileOf(path)).catch(() => null))?.dev ?? null;
}

async function namesIn(folder: string): Promise<string[]> {
  return (await readdir(folder).catch(() => [])).filter((name) => !isHidden(name));
}

async function stampOfFolder(folder: string): Promise<string> {
  const stamps = (await namesIn(folder)).sort().map((name) => `${name} ${stampOf(join(folder, name))}`);
  return createHash('sha256').update(stamps.join('\n')).digest('hex');
}
