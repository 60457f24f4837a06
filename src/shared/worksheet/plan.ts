import { makeLevelRange, parseLevelRange } from '../level-range';
import { fail, ok, type Result } from '../result';
import { type Level, parseLevel } from '../sokoban/level';
import type { Size } from '../sokoban/orientation';
import type { PackLevel } from '../sokoban/pack';
import { asSentence, count, figure, shorten } from '../words';
import { type Format, SMALLEST_TILE, tileFor } from './layout';

export const MOST_LEVELS = 300;
/** Of all the boards together. The time that the pages take to make goes by this. */
const MOST_SQUARES = 150_000;

export interface Exercise {
  number: number;
  entry: PackLevel;
  level: Level;
}

export interface Worksheet {
  format: Format;
  pages: Exercise[][];
  /** Sentences on which of the chosen levels are not on the pages, and why. */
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
  let squares = 0;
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
    squares += level.value.width * level.value.height;
    if (squares > MOST_SQUARES)
      return fail(
        `These levels are so large that a worksheet holds only the first ${exercises.length}. Print them in parts.`,
      );
    exercises.push({ number, entry, level: level.value });
  }
  const omissions = [
    omission(unplayable, 'cannot be played'),
    omission(
      tooLarge,
      `would be too small to read${format.perPage > 1 ? ` at ${format.perPage} to a page` : ', even on a whole page'}`,
    ),
  ]
    .join(' ')
    .trim();
  if (exercises.length === 0) return fail(omissions);
  const pages = Array.from({ length: Math.ceil(exercises.length / format.perPage) }, (_, page) =>
    exercises.slice(page * format.perPage, (page + 1) * format.perPage),
  );
  return ok({
    format,
    pages,
    omissions:
      omissions && `${omissions} ${unplayable.length + tooLarge.length > 1 ? 'They are' : 'It is'} left out.`,
  });
}

/** Such as "20 levels on 5 pages". */
export function extentOf({ pages }: Worksheet): string {
  return `${count(pages.flat().length, 'level')} on ${count(pages.length, 'page')}`;
}

function sizeOf({ board }: PackLevel): Size {
  return { width: Math.max(...board.map((row) => row.length)), height: board.length };
}

function omission(numbers: readonly number[], cause: string): string {
  if (numbers.length === 0) return '';
  return `${numbers.length === 1 ? 'Level' : 'Levels'} ${shorten(makeLevelRange(numbers), 40)} ${cause}.`;
}
