import type { Drawing } from '../../../shared/graphics/drawing';
import type { FoundLevel, Shelf, ShelvedPack } from '../../../shared/library/shelf';
import type { Message } from '../../../shared/messages/message';

/** Another game, as the library shows it. */
export interface ShelvedGame {
  title: string;
  cover(): Drawing;
  play(): void;
}

export type Item =
  | { kind: 'level'; level: FoundLevel }
  | { kind: 'pack'; pack: ShelvedPack }
  | { kind: 'game'; game: ShelvedGame }
  | { kind: 'problem'; path: string; cause: Message };

export type Section = { items: Item[] } & (
  | { kind: 'unfinished' | 'builtIn' | 'kept' | 'problems' }
  | { kind: 'folder'; folder: string }
);

/** The shelf from top to bottom, without its empty sections. Of the unfinished levels there is one row. */
export function sectionsOf(shelf: Shelf, games: readonly ShelvedGame[], columns: number): Section[] {
  const itemsOf = (packs: ShelvedPack[]): Item[] => packs.map((pack) => ({ kind: 'pack', pack }));
  const ofKind = (wanted: ShelvedPack['kind']): ShelvedPack[] =>
    shelf.packs.filter(({ kind }) => kind === wanted);
  const folders = new Map<string, ShelvedPack[]>();
  for (const pack of ofKind('file'))
    if (!folders.get(pack.folder ?? '')?.push(pack)) folders.set(pack.folder ?? '', [pack]);
  const sections: Section[] = [
    {
      kind: 'unfinished',
      items: shelf.unfinished.slice(0, columns).map((level) => ({ kind: 'level', level })),
    },
    {
      kind: 'builtIn',
      items: [...itemsOf(ofKind('shipped')), ...games.map((game): Item => ({ kind: 'game', game }))],
    },
    { kind: 'kept', items: itemsOf(ofKind('kept')) },
    ...[...folders].map(([folder, packs]): Section => ({ kind: 'folder', folder, items: itemsOf(packs) })),
    { kind: 'problems', items: shelf.problems.map((problem) => ({ kind: 'problem', ...problem })) },
  ];
  return sections.filter(({ items }) => items.length > 0);
}

/** What tells an item from the others, also after the shelf has been read again. */
export function keyOf(item: Item): string {
  if (item.kind === 'level') return `${item.level.number} ${item.level.source}`;
  if (item.kind === 'pack') return item.pack.source;
  return item.kind === 'game' ? item.game.title : item.path;
}

export function isWithin(path: string, folder: string): boolean {
  if (!path.startsWith(folder)) return false;
  return path === folder || /[\\/]/.test(path.slice(folder.length - 1, folder.length + 1));
}

export function lastNameOf(path: string): string {
  return path.split(/[\\/]/).findLast(Boolean) ?? path;
}

/** The outermost of the added folders that holds this path. */
export function rootOf(path: string, roots: readonly string[]): string | undefined {
  return roots.filter((root) => isWithin(path, root)).sort((a, b) => a.length - b.length)[0];
}

/** The names from the folder that the player added down to this one. */
export function trailOf(path: string, roots: readonly string[]): string[] {
  const root = rootOf(path, roots) ?? path;
  return [lastNameOf(root), ...path.slice(root.length).split(/[\\/]/).filter(Boolean)];
}
