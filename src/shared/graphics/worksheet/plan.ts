import { makeLevelRange, parseLevelRange } from '../../base/level-range';
import { fail, ok, type Result } from '../../base/result';
import { asSentence, count, figure } from '../../base/words';
import type { PackLevel } from '../../packs/pack';
import { type Level, parseLevel } from '../../sokoban/level';
import type { Size } from '../../sokoban/orientation';
import { type Format, SMALLEST_TILE, tileFor } from './layout';

const MOST_LEVELS = 300;
/** The work of making the pages, in squares. A box and its goal take as long as many squares. */
const MOST_WORK = 150_000;
const WORK_OF_A_BOX = 20;
/** Of the levels that are left out. */
const MOST_NAMED = 5;

export interface Exercise {
  number: number;
  entry: PackLevel;
  level: Level;
}

export interface Worksheet {
  format: Format;
  pages: Exercise[][];
  /** A sentence on which of the chosen levels are not on the pages, and why. */
  omissions: string;
}

/** Shares the levels of a range out among pages, without drawing any. A failure is in whole sentences. */
export function planWorksheet(
  levels: readonly PackLevel[],
  range: string,
  format: Format,
): Result<Worksheet> {
  if (range.trim() === '') return fail('Say which levels to print, such as 1-20, 25.');
  const numbers = parseLevelRange(range, levels.length, 'the Levels field');
  if (!numbers.ok) return fail(asSentence(numbers.error));
  if (numbers.value.length > MOST_LEVELS)
    return fail(
      `That is ${figure(numbers.value.length)} levels, and a worksheet holds ${MOST_LEVELS}. Print them in parts.`,
    );
  const exercises: Exercise[] = [];
  const unplayable: number[] = [];
  const tooLarge: number[] = [];
  let work = 0;
  for (const number of numbers.value) {
    const entry = levels[number - 1] as PackLevel;
    // Measured from the text, since reading hundreds of huge boards would hold up the window.
    if (!entry.problem && tileFor(format, sizeOf(entry)) < SMALLEST_TILE) {
      tooLarge.push(number);
      continue;
    }
    const level = entry.problem ? null : parseLevel(entry.board);
    if (!level?.ok) {
      unplayable.push(number);
      continue;
    }
    const { width, height, boxCount, ornaments } = level.value;
    work += width * height + (boxCount + ornaments.length) * WORK_OF_A_BOX;
    if (work > MOST_WORK && exercises.length > 0)
      return fail(
        `These levels are so large that a worksheet holds only the first ${exercises.length}. Print them in parts.`,
      );
    exercises.push({ number, entry, level: level.value });
  }
  const room = format.perPage > 1 ? ` at ${format.perPage} to a page` : ', even on a whole page';
  const causes = [
    ...omission(unplayable, 'cannot be played'),
    ...omission(tooLarge, `would be too small to read${room}`),
  ];
  if (exercises.length === 0) return fail(causes.map(asSentence).join(' '));
  const pages = Array.from({ length: Math.ceil(exercises.length / format.perPage) }, (_, page) =>
    exercises.slice(page * format.perPage, (page + 1) * format.perPage),
  );
  return ok({ format, pages, omissions: causes.length > 0 ? `Left out: ${causes.join('; ')}.` : '' });
}

/** Such as "20 levels on 5 pages". */
export function extentOf({ pages }: Worksheet): string {
  return `${count(pages.flat().length, 'level')} on ${count(pages.length, 'page')}`;
}

function sizeOf({ board }: PackLevel): Size {
  return { width: Math.max(...board.map((row) => row.length)), height: board.length };
}

function omission(numbers: readonly number[], cause: string): string[] {
  if (numbers.length === 0) return [];
  const more = numbers.length - MOST_NAMED;
  const range = makeLevelRange(numbers);
  const names =
    more > 0 && range.includes(',')
      ? `${makeLevelRange(numbers.slice(0, MOST_NAMED))} and ${more} more`
      : range;
  return [`${numbers.length === 1 ? 'level' : 'levels'} ${names} ${cause}`];
}
