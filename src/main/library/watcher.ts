import { type FSWatcher, watch } from 'node:fs';
import { basename, dirname } from 'node:path';
import { isHidden, isOfOtherKind } from '../../shared/packs/file-names';

/** The system has only so many to give. Changes in further folders are noticed when the window gets the focus. */
const MOST_FOLDERS = 2000;

/**
 * Hears of changes in folders. It only has to say that there was one, so it needs no library: chokidar would look at
 * every file, and watch each, in the process that the keys pass through.
 */
export class Watcher {
  readonly #onChange: (name: string | null) => void;
  readonly #watchers = new Map<string, FSWatcher>();
  /** By folder: the names that matter in it, or null if all do. */
  #wanted = new Map<string, Set<string> | null>();

  constructor(onChange: (name: string | null) => void) {
    this.#onChange = onChange;
  }

  /** Watches all that is directly in `folders`, and `paths` themselves; and nothing else. Gives the folders that are new to it. */
  watch({ folders, paths }: { folders: readonly string[]; paths: readonly string[] }): string[] {
    const wanted = new Map<string, Set<string> | null>();
    for (const path of paths)
      wanted.set(dirname(path), (wanted.get(dirname(path)) ?? new Set()).add(basename(path)));
    for (const folder of folders) wanted.set(folder, null);
    this.#wanted = wanted;
    for (const folder of this.#watchers.keys()) if (!wanted.has(folder)) this.#stop(folder);
    const unwatched = [...wanted.keys()].filter((folder) => !this.#watchers.has(folder));
    for (const folder of unwatched) if (this.#watchers.size < MOST_FOLDERS) this.#start(folder);
    return unwatched.filter((folder) => this.#watchers.has(folder));
  }

  close(): void {
    this.watch({ folders: [], paths: [] });
  }

  #start(folder: string): void {
    try {
      const watcher = watch(folder, { persistent: false }, (_event, name) => this.#hear(folder, name));
      this.#watchers.set(
        folder,
        watcher.on('error', () => this.#stop(folder)),
      );
    } catch {
      // It is away, or cannot be watched. The next call tries again.
    }
  }

  #hear(folder: string, name: string | null): void {
    // The folder itself may have been moved or deleted, and a new one of its name needs a new watcher.
    const isItself = name === null || name === basename(folder);
    if (isItself) this.#stop(folder);
    if (isItself || (this.#wanted.get(folder)?.has(name) ?? !(isHidden(name) || isOfOtherKind(name))))
      this.#onChange(name);
  }

  #stop(folder: string): void {
    this.#watchers.get(folder)?.close();
    this.#watchers.delete(folder);
  }
}
