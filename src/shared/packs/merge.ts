import type { Message } from '../messages/message';
import { tidyLine } from './fields';
import type { Pack, PackLevel } from './pack';
import { joinRecords } from './pack';

/** A pack as one file gives it: a title that the file does not have is empty. */
export type Draft = Omit<Pack, 'warnings'>;

export function finishPack(draft: Draft, fallbackTitle: string, warnings: Message[]): Pack {
  const levels = draft.levels.map((level, index) =>
    level.title ? level : { ...level, title: `Level ${index + 1}` },
  );
  return { ...draft, title: draft.title || tidyLine(fallbackTitle) || 'Untitled', levels, warnings };
}

/** Makes one pack of several files. What a file says of itself goes to its level, if it has only one. */
export function mergeDrafts(files: { name: string; draft: Draft }[]): Draft {
  const shared = (field: 'author' | 'email' | 'url'): string | null => {
    const values = new Set(files.map(({ draft }) => draft[field]));
    return values.size === 1 ? (files[0]?.draft[field] ?? null) : null;
  };
  const notes = files
    .filter(({ draft }) => draft.levels.length > 1 && draft.notes)
    .map(({ name, draft }) => `${draft.title || name}\n${draft.notes}`);
  return {
    title: '',
    author: shared('author'),
    email: shared('email'),
    url: shared('url'),
    notes: notes.join('\n\n'),
    levels: files.flatMap(({ name, draft }) => levelsOf(draft, draft.title || name)),
  };
}

function levelsOf({ levels, notes }: Draft, name: string): PackLevel[] {
  return levels.map((level, index) =>
    levels.length === 1
      ? { ...level, title: level.title || name, notes: [notes, level.notes].filter(Boolean).join('\n\n') }
      : { ...level, title: level.title || `${name} ${index + 1}` },
  );
}

/**
 * Adds pasted levels to the earlier ones, and gives the number of the first. A board that is there already
 * takes what the paste says of it, and keeps the rest.
 */
export function withPastedLevels(
  earlier: readonly PackLevel[],
  pasted: readonly PackLevel[],
): { levels: PackLevel[]; firstNumber: number } {
  const levels = [...earlier];
  const places = new Map(levels.map((level, place) => [keyOf(level), place]));
  let firstNumber = 0;
  for (const [index, level] of pasted.entries()) {
    const place = places.get(keyOf(level)) ?? levels.length;
    const known = levels[place];
    const isUntitled = level.title === `Level ${index + 1}`;
    const title = isUntitled ? (known?.title ?? `Level ${place + 1}`) : level.title;
    levels[place] = { ...(known ? updated(known, level) : level), title };
    places.set(keyOf(level), place);
    firstNumber ||= place + 1;
  }
  return { levels, firstNumber };
}

/** Adds the levels that `ours` lacks. One that both have keeps what `ours` says of it, and gains the rest. */
export function withLevelsOf(ours: readonly PackLevel[], theirs: readonly PackLevel[]): PackLevel[] {
  const known = new Map(ours.map((level) => [keyOf(level), level]));
  const yielding = theirs.map((level): PackLevel => {
    const { title, author, maxMoves } = known.get(keyOf(level)) ?? level;
    return { ...level, title, author: author ?? level.author, maxMoves: maxMoves ?? level.maxMoves };
  });
  return withPastedLevels(ours, yielding).levels;
}

function keyOf({ board }: PackLevel): string {
  return board.join('\n');
}

function updated(known: PackLevel, pasted: PackLevel): PackLevel {
  return {
    ...known,
    author: pasted.author ?? known.author,
    maxMoves: pasted.maxMoves ?? known.maxMoves,
    notes: known.notes.includes(pasted.notes) ? known.notes : `${known.notes}\n\n${pasted.notes}`.trimStart(),
    ...joinRecords(known, pasted),
  };
}
