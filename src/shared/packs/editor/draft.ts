import * as v from 'valibot';
import { fail, ok, type Result } from '../../base/result';
import type { Message } from '../../messages/message';
import { textOf } from '../../messages/text';
import { lurdSchema } from '../../progress/parse-record';
import { type Board, tidyBoard } from '../../sokoban/board';
import { stepsOf } from '../../sokoban/direction';
import { replays } from '../../sokoban/game';
import { parseLevel } from '../../sokoban/level';
import { alignment, orientMoves, UPRIGHT } from '../../sokoban/orientation';
import { solutionOf } from '../../sokoban/scores';
import type { Pack, PackLevel } from '../pack';

export interface DraftLevel extends Omit<PackLevel, 'problem'> {
  /** In words, as version 1 of the stored draft has it. */
  problem: string | null;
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

export interface SourceFile {
  path: string;
  /** Tells whether something else has written it since. */
  stamp: string;
}

/** A draft with the file that Save writes, if it has one. It is stored, and passed between processes, as JSON. */
export interface DraftFile extends Draft {
  version: 1;
  file: SourceFile | null;
}

const text = v.string();
const optionalText = v.nullable(text);
const board = v.array(text);
const record = v.object({
  title: text,
  lurd: lurdSchema,
  redo: v.optional(lurdSchema),
  isReverse: v.optional(v.literal(true)),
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
    file: v.nullable(v.object({ path: text, stamp: text })),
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
    return fail({ code: 'draftDamaged' });
  }
}

export function newLevel(board: Board, title: string, author: string | null): DraftLevel {
  return { title, author, notes: '', board, maxMoves: null, solutions: [], problem: null, ancestor: null };
}

export function draftLevelOf(level: PackLevel): DraftLevel {
  return { ...level, problem: level.problem && textOf(level.problem), ancestor: level.board };
}

export function isEdited({ board, ancestor }: DraftLevel): boolean {
  return ancestor === null || tidyBoard(board).join('\n') !== tidyBoard(ancestor).join('\n');
}

/** `losses` are sentences on the move records that edits have made void. */
export function packOf({ header, levels }: Draft): { pack: Pack; losses: Message[] } {
  const entries = levels.map(finished);
  const recordsOf = ({ solutions, savedGames = [] }: DraftLevel | PackLevel): number =>
    solutions.length + savedGames.length;
  const losses = entries.flatMap((entry, index): Message[] => {
    const lost = recordsOf(levels[index] as DraftLevel) - recordsOf(entry);
    return lost > 0 ? [{ code: 'editLosesMoves', level: index + 1, lost }] : [];
  });
  return { pack: { ...header, warnings: [], levels: entries }, losses };
}

/** An edited level keeps the move records that still fit it, turned as it was. */
function finished(draft: DraftLevel, index: number): PackLevel {
  const { ancestor, ...entry } = draft;
  const problem: Message | null = entry.problem === null ? null : { code: 'verbatim', text: entry.problem };
  const tidy = {
    ...entry,
    title: entry.title.trim() || `Level ${index + 1}`,
    board: tidyBoard(entry.board),
    problem,
  };
  if (!isEdited(draft)) return tidy;
  const [before, level] = [parseLevel(ancestor ?? []), parseLevel(tidy.board)];
  if (!level.ok) return { ...tidy, problem: level.error, solutions: [], savedGames: [] };
  const orientation = before.ok ? alignment(before.value, level.value).orientation : UPRIGHT;
  const turn = (lurd: string): string => orientMoves(orientation, lurd);
  const solutions = entry.solutions.map((solution) => ({ ...solution, lurd: turn(solution.lurd) }));
  const games = entry.savedGames?.map((game) => ({
    ...game,
    lurd: turn(game.lurd),
    redo: game.redo && turn(game.redo),
  }));
  return {
    ...tidy,
    problem: null,
    solutions: solutions.filter(({ lurd }) => solutionOf(level.value, lurd) === lurd),
    savedGames: games?.filter(({ lurd, redo = '', isReverse = false }) =>
      replays(level.value, stepsOf(lurd + redo), isReverse),
    ),
  };
}
