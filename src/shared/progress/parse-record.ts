import * as v from 'valibot';
import { MAX_MOVES } from '../base/limits';
import { fail, ok, type Result } from '../base/result';
import { walkTree } from '../history/move-tree';
import { isWellFormed, restoreTree, type StoredHistory } from '../history/stored';
import { isPush, stepsOf, vectorOf } from '../sokoban/direction';
import { startOf } from '../sokoban/game';
import { puzzleOf } from '../sokoban/identity';
import { type Level, parseLevel } from '../sokoban/level';
import { replay, solutionOf } from '../sokoban/scores';
import { HELPS } from './credit';
import { migrateFirstVersion } from './migrate';
import { type ProgressRecord, RECORD_VERSION } from './progress';

const natural = v.pipe(v.number(), v.integer(), v.minValue(0));
export const lurdSchema = v.pipe(
  v.string(),
  v.maxLength(MAX_MOVES),
  v.check((text) => !/[^lurdLURD]/.test(text)),
);
const name = v.nullable(v.string());
export const helpSchema = v.nullable(v.picklist(HELPS));
/** A wall round the puzzle can have a label too, and lies outside its board. */
const whole = v.pipe(v.number(), v.integer());
const pointSchema = v.strictTuple([whole, whole]);
export const originsSchema = v.array(v.strictTuple([helpSchema, natural]));
const run = v.object({
  parent: v.nullable(natural),
  start: natural,
  moves: lurdSchema,
  beginsAction: v.array(v.strictTuple([v.boolean(), natural])),
  origins: originsSchema,
  lastUsed: natural,
  name,
});
const lineNumber = v.pipe(natural, v.maxValue(2 ** 32));
const numbers = v.object({
  last: lineNumber,
  places: v.array(v.strictTuple([lineNumber, natural, natural])),
});
const history = v.object({ runs: v.array(run), depth: natural, numbers: v.optional(numbers) });

export const makerSchema = v.union([v.picklist(['player', 'solver']), v.object({ name: v.string() })]);
const solution = { lurd: lurdSchema, name, foundAt: natural, help: helpSchema };
export const markingsSchema = v.object({
  labels: v.array(v.object({ at: pointSchema, text: v.string() })),
  arrows: v.array(v.object({ from: pointSchema, to: pointSchema })),
});
const inEveryVersion = {
  board: v.array(v.string()),
  history,
  reverseHistory: history,
  isHinted: v.boolean(),
  bookmarks: v.array(v.object({ lurd: lurdSchema, name })),
  ...markingsSchema.entries,
  note: v.string(),
  deletions: v.optional(v.record(v.string(), natural)),
};
const firstVersion = v.object({
  version: v.literal(1),
  ...inEveryVersion,
  solutions: v.array(v.object(solution)),
});
const currentVersion = v.object({
  version: v.literal(RECORD_VERSION),
  ...inEveryVersion,
  solutions: v.array(v.object({ ...solution, maker: makerSchema, correctedAt: v.optional(natural) })),
  playedAt: v.optional(natural),
  favourite: v.optional(v.object({ isSet: v.boolean(), at: natural })),
});
const anyVersion = v.variant('version', [firstVersion, currentVersion]);

/** The shape alone. `parseRecord` also checks the moves. */
export const recordSchema: v.GenericSchema<unknown, ProgressRecord> = currentVersion;

export function isFromNewerVersion(data: unknown): boolean {
  return v.is(v.object({ version: v.pipe(v.number(), v.gtValue(RECORD_VERSION)) }), data);
}

/** Checks stored data of any version so far, and replays every move in it. */
export function parseRecord(data: unknown): Result<ProgressRecord> {
  const parsed = v.safeParse(anyVersion, data, { abortEarly: true });
  if (!parsed.success) {
    const field = v.getDotPath(parsed.issues[0]);
    return fail(field === null ? { code: 'recordInvalid' } : { code: 'recordFieldInvalid', field });
  }
  const record = parsed.output;
  const level = parseLevel(record.board.map((row) => row.replaceAll('-', ' ')));
  if (!level.ok || puzzleOf(level.value).board.join() !== record.board.join())
    return fail({ code: 'recordBoardInvalid' });
  if (!replays(record.history, level.value, false) || !replays(record.reverseHistory, level.value, true)) {
    return fail({ code: 'recordHistoryInvalid' });
  }
  if (record.solutions.some((solution) => solutionOf(level.value, solution.lurd) !== solution.lurd)) {
    return fail({ code: 'recordSolutionInvalid' });
  }
  if (record.bookmarks.some((bookmark) => replay(level.value, bookmark.lurd).lurd !== bookmark.lurd)) {
    return fail({ code: 'recordBookmarkInvalid' });
  }
  return ok(record.version === 1 ? migrateFirstVersion(record, level.value) : record);
}

function replays({ runs, depth }: StoredHistory, level: Level, isReverse: boolean): boolean {
  const tree = restoreTree(runs, stepsOf);
  const position = startOf(level, isReverse);
  let isSound = isWellFormed(tree, depth);
  if (!isSound) return false;
  walkTree(tree.runs, {
    enter(step) {
      const [dx, dy] = vectorOf(step);
      isSound &&= position.tryMove(dx, dy, isPush(step)) === step;
    },
    leave: (step) => isSound && position.takeBack(step),
  });
  return isSound;
}
