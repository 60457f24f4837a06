import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { Library, type LibraryHost } from '../../src/main/library/library';
import { LIBRARY_JOBS } from '../../src/main/library/library-jobs';
import { identityOf, progressFolderIn, recordPath } from '../../src/main/progress/record-files';
import { JobRunner } from '../../src/shared/jobs/runner';
import type { LevelQuery } from '../../src/shared/library/shelf';
import { textOf } from '../../src/shared/messages/text';
import type { ProgressRecord } from '../../src/shared/progress/progress';
import { inProcess } from './jobs';
import { folderWith } from './packs';

export const EVERY_LEVEL: LevelQuery = {
  text: '',
  filter: 'all',
  source: null,
  order: 'pack',
  isDescending: false,
};

/** A puzzle for each number of pushes. */
export const corridor = (pushes: number) =>
  ['#'.repeat(pushes + 4), `#@$${' '.repeat(pushes - 1)}.#`, '#'.repeat(pushes + 4)].join('\n');
export const corridors = (...pushes: number[]) => `${pushes.map(corridor).join('\n\n')}\n`;

/** A player's files, with a data folder beside them. No pack ships, and paths are given and shown as `packs/a.sok`. */
export class Home {
  readonly folder: string;
  readonly dataFolder: string;
  readonly settings: ReturnType<LibraryHost['settings']> = { recentPacks: [], encodings: [] };
  readonly told: string[] = [];
  /** How many files the libraries have read. */
  reads = 0;

  constructor(files: Record<string, string | Uint8Array> = {}) {
    this.folder = folderWith(files);
    this.dataFolder = this.path('data');
  }

  path = (name: string) => join(this.folder, name);
  nameOf = (path: string) => relative(this.folder, path).replaceAll(sep, '/');

  write(name: string, content: string | Uint8Array) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), content);
  }

  store(record: ProgressRecord) {
    const path = recordPath(progressFolderIn(this.dataFolder), identityOf(record.board));
    this.write(this.nameOf(path), JSON.stringify(record));
  }

  /** As the last run left it. */
  open(onChange = () => {}) {
    const scanLibrary: typeof LIBRARY_JOBS.scanLibrary = (order, report) =>
      LIBRARY_JOBS.scanLibrary(order, (update) => {
        if ('entry' in update) this.reads++;
        report(update);
      });
    return Library.open({
      dataFolder: this.dataFolder,
      shippedFolder: this.path('shipped'),
      jobs: new JobRunner(inProcess({ ...LIBRARY_JOBS, scanLibrary }), 'disposable'),
      settings: () => this.settings,
      onChange,
      tell: (problem) => this.told.push(textOf(problem)),
    });
  }

  /** Up to date, with these added. */
  async library(...names: string[]) {
    const library = await this.open();
    const added = names.length > 0 ? await library.add(names.map(this.path)) : null;
    if (added?.ok === false) throw new Error(textOf(added.error));
    await library.refresh();
    return library;
  }

  packsOf({ shelf }: Library) {
    return shelf.packs.map(
      ({ source, solved, levels, isMissing }) =>
        `${this.nameOf(source)} ${solved}/${levels}${isMissing ? ' away' : ''}`,
    );
  }

  problemsOf({ shelf }: Library) {
    return shelf.problems.map(({ path, cause }) => `${this.nameOf(path)}: ${textOf(cause)}`);
  }
}
