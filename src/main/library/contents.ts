import { dirname, sep } from 'node:path';

/** What the player has put in the library. All paths are absolute. */
export interface Contents {
  /** Files and folders, each with all that lies in it. */
  roots: string[];
  /** Packs that have been opened, each as it was opened: a folder or an archive is one pack. */
  opened: string[];
  /** What is left out, although it lies in a root or is a recent pack. */
  removed: string[];
}

export const NO_CONTENTS: Contents = { roots: [], opened: [], removed: [] };

/** Also true of the path itself. */
export function isWithin(path: string, outer: string): boolean {
  return path === outer || path.startsWith(outer.endsWith(sep) ? outer : outer + sep);
}

export function overlap(a: string, b: string): boolean {
  return isWithin(a, b) || isWithin(b, a);
}

/** The nearest of `outers` that the path is, or lies in. */
export function nearestOf(path: string, ...outers: ReadonlySet<string>[]): string | null {
  for (let outer = path; ; outer = dirname(outer)) {
    if (outers.some((set) => set.has(outer))) return outer;
    if (outer === dirname(outer)) return null;
  }
}

/** Tells whether a pack is in the library. Of a root and a removal around it, the nearer one counts. */
export function membershipOf(contents: Contents): (source: string) => boolean {
  const [roots, opened, removed] = [
    new Set(contents.roots),
    new Set(contents.opened),
    new Set(contents.removed),
  ];
  return (source) => opened.has(source) || roots.has(nearestOf(source, roots, removed) ?? '');
}

export function withAdded({ roots, opened, removed }: Contents, paths: readonly string[]): Contents {
  const added = new Set(paths);
  const isOutside = (path: string): boolean => nearestOf(path, added) === null;
  const rest = { roots: roots.filter(isOutside), opened, removed: removed.filter(isOutside) };
  const isIn = membershipOf({ ...rest, opened: [] });
  return { ...rest, roots: [...rest.roots, ...[...added].filter((path) => !isIn(path))] };
}

export function withRemoved(contents: Contents, path: string): Contents {
  const { roots, opened, removed } = contents;
  // A folder that was opened as one pack goes without the packs that lie in it.
  const isOnePack = opened.includes(path) && !membershipOf({ ...contents, opened: [] })(path);
  const stays = (other: string): boolean => (isOnePack ? other !== path : !isWithin(other, path));
  return {
    roots: roots.filter(stays),
    opened: opened.filter(stays),
    removed: [...removed.filter(stays), path],
  };
}

/** Takes back the change from `before` to `after`, and keeps what has changed since. */
export function withUndone(contents: Contents, before: Contents, after: Contents): Contents {
  const undone = (list: keyof Contents): string[] => {
    const [earlier, later] = [new Set(before[list]), new Set(after[list])];
    const kept = contents[list].filter((path) => earlier.has(path) || !later.has(path));
    return [...new Set([...kept, ...before[list].filter((path) => !later.has(path))])];
  };
  return { roots: undone('roots'), opened: undone('opened'), removed: undone('removed') };
}

export function withOpened(contents: Contents, source: string): Contents {
  const isKnown = contents.opened.includes(source);
  return isKnown ? contents : { ...contents, opened: [...contents.opened, source] };
}

export function withRecent(contents: Contents, sources: readonly string[]): Contents {
  const removed = new Set(contents.removed);
  return sources.filter((source) => nearestOf(source, removed) === null).reduce(withOpened, contents);
}

/** Adds what `theirs` holds. What is in `ours` stays in, and what was removed from it stays out. */
export function withContentsOf(ours: Contents, theirs: Contents): Contents {
  const [isIn, isInRoot] = [membershipOf(ours), membershipOf({ ...ours, opened: [] })];
  const removed = new Set(ours.removed);
  const isWanted = (path: string): boolean => nearestOf(path, removed) === null;
  const joined = (list: keyof Contents, isAdded: (path: string) => boolean): string[] => [
    ...new Set([...ours[list], ...theirs[list].filter(isAdded)]),
  ];
  return {
    roots: joined('roots', (path) => isWanted(path) && !isInRoot(path)),
    opened: joined('opened', isWanted),
    removed: joined('removed', (path) => !isIn(path)),
  };
}
