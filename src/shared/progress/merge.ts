import { restoreTree, type StoredHistory, storeRuns } from '../history/stored';
import { lurdOf, stepsOf } from '../sokoban/direction';
import type { Progress } from './progress';

/** Keeps everything of both. Where only one can hold, as with the current position, `ours` does. */
export function mergeProgress<Kind extends Progress>(ours: Kind, theirs: Progress): Kind {
  return {
    ...ours,
    history: mergeHistories(ours.history, theirs.history),
    reverseHistory: mergeHistories(ours.reverseHistory, theirs.reverseHistory),
    solutions: union(
      ours.solutions,
      theirs.solutions,
      ({ lurd }) => lurd,
      (one, other) => ({
        ...one,
        name: joinNames(one.name, other.name),
        foundAt: Math.min(one.foundAt, other.foundAt),
        help: other.help && one.help,
      }),
    ),
    bookmarks: union(
      ours.bookmarks,
      theirs.bookmarks,
      ({ lurd }) => lurd,
      (one, other) => ({ ...one, name: joinNames(one.name, other.name) }),
    ),
    labels: union(
      ours.labels,
      theirs.labels,
      ({ at }) => at.join(),
      (one, other) => ({ ...one, text: joinTexts(one.text, other.text, '/') }),
    ),
    arrows: union(
      ours.arrows,
      theirs.arrows,
      ({ from, to }) => [from, to].join(),
      (one) => one,
    ),
    note: joinTexts(ours.note, theirs.note, '\n\n'),
  };
}

function mergeHistories(ours: StoredHistory, theirs: StoredHistory): StoredHistory {
  if (ours.runs.length === 0) return theirs;
  const tree = restoreTree(ours.runs, stepsOf);
  for (const foreign of restoreTree(theirs.runs, stepsOf).runs) {
    const line = tree.addLine(foreign);
    line.name = joinNames(line.name, foreign.name);
  }
  return { runs: storeRuns(tree.runs, lurdOf), depth: ours.depth };
}

function union<Item>(
  ours: Item[],
  theirs: Item[],
  keyOf: (item: Item) => string,
  combine: (one: Item, other: Item) => Item,
): Item[] {
  const items = new Map(ours.map((item) => [keyOf(item), item]));
  for (const item of theirs) {
    const known = items.get(keyOf(item));
    items.set(keyOf(item), known ? combine(known, item) : item);
  }
  return [...items.values()];
}

function joinNames(one: string | null, other: string | null): string | null {
  return joinTexts(one ?? '', other ?? '', ' / ') || null;
}

/** Leaves out the parts that `one` has already, so that merging twice adds nothing. */
function joinTexts(one: string, other: string, separator: string): string {
  if (one === '') return other;
  const known = new Set(one.split(separator));
  return [one, ...other.split(separator).filter((part) => part !== '' && !known.has(part))].join(separator);
}
