import * as v from 'valibot';
import { lurdSchema } from '../progress/parse-record';
import { fail, ok, type Result } from '../result';
import { type Board, tidyBoard } from '../sokoban/board';
import { parseLevel } from '../sokoban/level';
import type { Pack, PackLevel } from '../sokoban/pack';
import { replay, solutionOf } from '../sokoban/replay';

export interface DraftLevel extends PackLevel {
  /** The board that this one was made from, whose progress it inherits. */
  ancestor: Board | null;
}

/** A pack that is being edited. It is never changed in place, so that undo is a list of drafts. */
export interface Draft {
  header: Omit<Pack, 'levels' | 'warnings'>;
  levels: readonly DraftLevel[];
  /** Of the level that is being edited. */
  index: number;
}

/** A draft with the file that Save writes, if it has one. It is stored, and passed between processes, as JSON. */
export interface DraftFile extends Draft {
  version: 1;
  path: string | null;
}

const text = v.string();
const optionalText = v.nullable(text);
const board = v.array(text);
const record = v.object({
  title: text,
  lurd: lurdSchema,
  redo: v.optional(lurdSchema),
  notes: v.optional(text),
});
const level = v.object({
  title: text,
  author: optionalText,
  notes: text,
  board,
  maxMoves: v.nullable(v.number()),
  solutions: v.array(record),
  savedGames: v.optional(v.array(record)),
  problem: optionalText,
  ancestor: v.nullable(board),
});
const draftSchema = v.pipe(
  v.object({
    version: v.literal(1),
    path: optionalText,
    header: v.object({
      title: text,
      author: optionalText,
      email: optionalText,
      url: optionalText,
      notes: text,
    }),
    levels: v.array(level),
    index: v.number(),
  }),
  v.check(({ levels, index }) => levels[index] !== undefined),
);

export function parseDraft(json: string): Result<DraftFile> {
  try {
    return ok(v.parse(draftSchema, JSON.parse(json)));
  } catch {
    return fail('it is damaged, or from a newer version');
  }
}

export function newLevel(board: Board, title: string, author: string | null): DraftLevel {
  return { title, author, notes: '', board, maxMoves: null, solutions: [], problem: null, ancestor: null };
}

export function isEdited({ board, ancestor }: DraftLevel): boolean {
  return ancestor === null || tidyBoard(board).join('\n') !== tidyBoard(ancestor).join('\n');
}

export function packOf({ header, levels }: Draft): Pack {
  return { ...header, warnings: [], levels: levels.map(finished) };
}

/** An edited level keeps only the move records that still fit it. */
function finished(draft: DraftLevel, index: number): PackLevel {
  const { ancestor: _ancestor, ...entry } = draft;
  const tidy = { ...entry, title: entry.title.trim() || `Level ${index + 1}`, board: tidyBoard(entry.board) };
  if (!isEdited(draft)) return tidy;
  const level = parseLevel(tidy.board);
  return {
    ...tidy,
    problem: level.ok ? null : level.error,
    solutions: entry.solutions.filter(({ lurd }) => level.ok && solutionOf(level.value, lurd) === lurd),
    savedGames: entry.savedGames?.filter(
      ({ lurd, redo = '' }) => level.ok && replay(level.value, lurd + redo).lurd === lurd + redo,
    ),
  };
}
