import * as v from 'valibot';
import type { PackLevel } from '../../packs/pack';
import { markingsSchema, originsSchema } from '../parse-record';

// What SOK has no place for goes into the notes, as lines of `Key: JSON`, which other programs keep and show.

const natural = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const name = v.nullable(v.string());

const SCHEMAS = {
  // Under moves. `Maker` and `Help` are words, and `signatureOf` reads them.
  Called: v.string(),
  Found: natural,
  /** The moves are a line of the history. The current one says how many of them are made. */
  Line: v.object({
    name: v.optional(v.string()),
    used: natural,
    made: v.optional(natural),
    origins: v.optional(originsSchema),
  }),
  Bookmark: name,
  // Under a board.
  'My note': v.string(),
  /** Squares are those of the puzzle's own board, so they hold however the level is laid out. */
  'My progress': v.partial(
    v.object({
      ...markingsSchema.entries,
      startBookmark: name,
      isHinted: v.boolean(),
      playedAt: natural,
      favourite: v.object({ isSet: v.boolean(), at: natural }),
    }),
  ),
};
type Key = keyof typeof SCHEMAS;
const KEYS = Object.keys(SCHEMAS) as Key[];
export type ValueOfKey<Each extends Key> = v.InferOutput<(typeof SCHEMAS)[Each]>;

/** Under moves that came with the pack, and are no part of anyone's progress. */
export const ONLY_OFFERED = 'Maker: file';
const OUR_LINE = /^(?:Maker: (?:player|solver|file|".*")|Help: (?:solver|optimizer|file|hint))$/;

export function keyLine<Each extends Key>(key: Each, value: ValueOfKey<Each>): string {
  return `${key}: ${jsonOf(value)}`;
}

/** With escapes for what reading a pack would change. */
export function jsonOf(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\p{Cc}\u2028\u2029\ufeff\ufffe\uffff]|ï(?=»¿)/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** A line with this key and a value of another kind is someone's note. */
export function valuesOf<Each extends Key>(key: Each, notes = ''): ValueOfKey<Each>[] {
  const schema = v.pipe(
    v.string(),
    v.parseJson(),
    SCHEMAS[key] as v.GenericSchema<unknown, ValueOfKey<Each>>,
  );
  return notes
    .split('\n')
    .filter((line) => line.startsWith(`${key}: `))
    .map((line) => v.safeParse(schema, line.slice(key.length + 2)))
    .flatMap((parsed) => (parsed.success ? [parsed.output] : []));
}

export function withoutKeys(notes = ''): string[] {
  const isOurs = (line: string): boolean =>
    OUR_LINE.test(line) || KEYS.some((key) => valuesOf(key, line).length > 0);
  return notes === '' ? [] : notes.split('\n').filter((line) => !isOurs(line));
}

/** Whether an export has written progress into this level. */
export function isExported({ notes, solutions, savedGames = [] }: PackLevel): boolean {
  const texts = [notes, ...[...solutions, ...savedGames].map((moves) => moves.notes)];
  return texts.some((text) => KEYS.some((key) => valuesOf(key, text).length > 0));
}
