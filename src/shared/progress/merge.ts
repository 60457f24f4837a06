import { alongPath, endOf, type MoveTree, pathTo, type Run } from '../history/move-tree';
import { restoreTree, type StoredHistory, storeRuns } from '../history/stored';
import { lurdOf, type Step, stepsOf } from '../sokoban/direction';
import { type Credit, compareCredits, withCredit } from './credit';
import type { LibraryFacts, ProgressRecord } from './progress';

/** The lists whose deletions a record remembers. */
type ListName = 'solutions' | 'bookmarks' | 'labels' | 'arrows';
type Item<Name extends ListName> = ProgressRecord[Name][number];

interface ListRules<Entry> {
  /** What makes two entries the same one. */
  keyOf(entry: Entry): string;
  /** What else a deletion has to match, so that it spares an entry that was made anew, here or elsewhere. */
  makingOf(entry: Entry): unknown;
  combine(ours: Entry, theirs: Entry, base: Entry | undefined): Entry;
}

const LISTS: { [Name in ListName]: ListRules<Item<Name>> } = {
  solutions: {
    keyOf: ({ lurd }) => lurd,
    makingOf: ({ foundAt }) => foundAt,
    combine: (ours, theirs, base) => ({
      ...withCredit(ours, strongerCredit(ours, theirs, base)),
      name: joinNames(ours.name, theirs.name, base?.name),
      foundAt: Math.min(ours.foundAt, theirs.foundAt),
    }),
  },
  bookmarks: {
    keyOf: ({ lurd }) => lurd,
    makingOf: ({ name }) => name,
    combine: (ours, theirs, base) => ({ ...ours, name: joinNames(ours.name, theirs.name, base?.name) }),
  },
  labels: {
    keyOf: ({ at }) => at.join(),
    makingOf: ({ text }) => text,
    combine: (ours, theirs, base) => ({ ...ours, text: joinTexts('/', ours.text, theirs.text, base?.text) }),
  },
  arrows: { keyOf: ({ from, to }) => [from, to].join(), makingOf: () => null, combine: (ours) => ours },
};
const PARAGRAPH = '\n\n';
const LIST_NAMES = Object.keys(LISTS) as ListName[];

/**
 * Keeps everything of both, but for what one has deleted without the other's knowing. Where only one can hold,
 * as with the current position, `ours` does. `base` is an earlier state of `ours`: its lines and texts are no
 * news, and so do not come back.
 */
export function mergeRecords(
  ours: ProgressRecord,
  theirs: ProgressRecord,
  base?: ProgressRecord | null,
): ProgressRecord {
  const deletions = { ...ours.deletions };
  for (const [key, times] of Object.entries(theirs.deletions ?? {}))
    deletions[key] = Math.max(times, deletions[key] ?? 0);

  /** An entry of a record that knows of all its deletions was made again after them. */
  const living = <Name extends ListName>(record: ProgressRecord, name: Name): Item<Name>[] => {
    const unknown = new Set(
      Object.keys(deletions).filter((key) => deletions[key] !== record.deletions?.[key]),
    );
    return listOf(record, name).filter(
      (entry) => unknown.size === 0 || !unknown.has(deletionKey(name, entry)),
    );
  };
  const union = <Name extends ListName>(name: Name): Item<Name>[] => {
    const { keyOf, combine } = LISTS[name];
    const earlier = byKey(name, base ? listOf(base, name) : []);
    const entries = byKey(name, living(ours, name));
    for (const entry of living(theirs, name)) {
      const key = keyOf(entry);
      const known = entries.get(key);
      entries.set(key, known ? combine(known, entry, earlier.get(key)) : entry);
    }
    return [...entries.values()];
  };

  return {
    ...ours,
    history: mergeHistories(ours.history, theirs.history, base?.history),
    reverseHistory: mergeHistories(ours.reverseHistory, theirs.reverseHistory, base?.reverseHistory),
    solutions: union('solutions').sort((a, b) => a.foundAt - b.foundAt),
    bookmarks: union('bookmarks'),
    labels: union('labels'),
    arrows: union('arrows'),
    note: joinNotes(ours.note, theirs.note, base?.note),
    ...laterFacts(ours, theirs),
    ...(Object.keys(deletions).length > 0 ? { deletions } : {}),
  };
}

/**
 * Carries what the player did between `before` and `after` over to `record`, which is `before` with whatever has
 * been merged into it since. This is where deletions are noted.
 */
export function applyChanges(
  record: ProgressRecord | null,
  before: ProgressRecord | null,
  after: ProgressRecord,
): ProgressRecord {
  if (!record) return after;
  const deletions = { ...record.deletions };
  const changed = <Name extends ListName>(name: Name): Item<Name>[] => {
    const [merged, later] = [byKey(name, listOf(record, name)), byKey(name, listOf(after, name))];
    for (const [key, entry] of byKey(name, before ? listOf(before, name) : [])) {
      const kept = merged.get(key);
      if (!kept) later.delete(key);
      else if (!later.has(key))
        for (const deletion of new Set([deletionKey(name, entry), deletionKey(name, kept)]))
          deletions[deletion] = (deletions[deletion] ?? 0) + 1;
    }
    return [...later.values()];
  };
  const lists = Object.fromEntries(LIST_NAMES.map((name) => [name, changed(name)]));
  const hasDeletions = Object.keys(deletions).length > 0;
  return mergeRecords({ ...after, ...lists, ...(hasDeletions ? { deletions } : {}) }, record, before);
}

/** How many of the solutions, bookmarks and markings of `part` are missing from `merged`, having been deleted. */
export function countDeleted(merged: ProgressRecord, part: ProgressRecord): number {
  const missing = <Name extends ListName>(name: Name): unknown[] => {
    const kept = byKey(name, listOf(merged, name));
    return listOf(part, name).filter((entry) => !kept.has(LISTS[name].keyOf(entry)));
  };
  return LIST_NAMES.flatMap(missing).length;
}

function listOf<Name extends ListName>(record: ProgressRecord, name: Name): Item<Name>[] {
  return record[name];
}

function byKey<Name extends ListName>(name: Name, entries: Item<Name>[]): Map<string, Item<Name>> {
  return new Map(entries.map((entry) => [LISTS[name].keyOf(entry), entry]));
}

/** Part of the stored format. A digest, since the optimiser replaces many long solutions: 64 bits of FNV-1a. */
function deletionKey<Name extends ListName>(name: Name, entry: Item<Name>): string {
  const key = [LISTS[name].keyOf(entry), LISTS[name].makingOf(entry)].join('');
  let [high, low] = [0xcbf29ce4, 0x84222325];
  for (let index = 0; index < key.length; index++) {
    low = (low ^ key.charCodeAt(index)) >>> 0;
    const product = low * 0x1b3;
    high = (Math.imul(high, 0x1b3) + (low << 8) + Math.floor(product / 2 ** 32)) >>> 0;
    low = product >>> 0;
  }
  return `${name}:${[high, low].map((half) => half.toString(16).padStart(8, '0')).join('')}`;
}

/** Gives `ours` itself if `theirs` adds nothing, which lets the next merge be skipped. */
function mergeHistories(ours: StoredHistory, theirs: StoredHistory, base?: StoredHistory): StoredHistory {
  if (theirs === base || theirs.runs.length === 0) return ours;
  if (ours.runs.length === 0 && !base?.runs.length) return theirs;
  const [tree, earlier] = [restoreTree(ours.runs, stepsOf), restoreTree(base?.runs ?? [], stepsOf)];
  let isChanged = false;
  for (const foreign of restoreTree(theirs.runs, stepsOf).runs) {
    const [known, old] = [lineHolding(tree, foreign), lineHolding(earlier, foreign)];
    if (old && !known) continue;
    const line = known ?? tree.addLine(foreign);
    const name = joinNames(line.name, foreign.name, old?.name);
    isChanged ||= !known || name !== line.name;
    line.name = name;
  }
  return isChanged ? { ...ours, runs: storeRuns(tree.runs, lurdOf) } : ours;
}

function lineHolding(tree: MoveTree<Step>, foreign: Run<Step>): Run<Step> | null {
  const { holder, depth } = tree.follow(alongPath(pathTo(foreign), endOf(foreign), (run) => run.moves));
  return depth === endOf(foreign) ? holder : null;
}

function strongerCredit(ours: Credit, theirs: Credit, base?: Credit): Credit {
  const isNews = !base || compareCredits(theirs, base) !== 0;
  return isNews && compareCredits(theirs, ours) < 0 ? theirs : ours;
}

function laterFacts(ours: LibraryFacts, theirs: LibraryFacts): LibraryFacts {
  const playedAt = Math.max(ours.playedAt ?? 0, theirs.playedAt ?? 0);
  const [favourite] = [ours.favourite ?? [], theirs.favourite ?? []]
    .flat()
    .sort((a, b) => b.at - a.at || Number(b.isSet) - Number(a.isSet));
  return { ...(playedAt > 0 && { playedAt }), ...(favourite && { favourite }) };
}

/** A paragraph that one side has only gone on with stands once. */
function joinNotes(ours: string, theirs: string, base = ''): string {
  const [mine, others] = [ours.split(PARAGRAPH), theirs.split(PARAGRAPH)];
  const news = others.filter((part) => !mine.includes(part) && !base.split(PARAGRAPH).includes(part));
  const isBegunIn = (parts: string[], part: string): boolean =>
    part !== '' && parts.some((other) => other !== part && other.startsWith(part));
  const kept = mine.filter((part) => others.includes(part) || !isBegunIn(news, part));
  const added = others.filter((part) => !isBegunIn(mine, part));
  return joinTexts(PARAGRAPH, kept.join(PARAGRAPH), added.join(PARAGRAPH), base);
}

function joinNames(ours: string | null, theirs: string | null, base?: string | null): string | null {
  return joinTexts(' / ', ours ?? '', theirs ?? '', base ?? '') || null;
}

/** Adds only the parts that are new, so that merging twice adds nothing. */
function joinTexts(separator: string, ours: string, theirs: string, base = ''): string {
  if (ours === '' && base === '') return theirs;
  const known = new Set(['', ...ours.split(separator), ...base.split(separator)]);
  const added = theirs.split(separator).filter((part) => !known.has(part));
  return [...(ours === '' ? [] : [ours]), ...added].join(separator);
}
