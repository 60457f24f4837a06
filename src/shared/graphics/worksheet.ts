import type { Preferences } from '../app/preferences';
import { makeLevelRange, parseLevelRange } from '../base/level-range';
import { fail, ok, type Result } from '../base/result';
import { shorten } from '../base/words';
import type { Message, Value } from '../messages/message';
import { listOf } from '../messages/message';
import { t } from '../messages/text';
import type { PackLevel } from '../packs/pack';
import { type Level, parseLevel } from '../sokoban/level';
import type { Size } from '../sokoban/orientation';
import { UPRIGHT } from '../sokoban/orientation';
import { PALETTES } from '../sokoban/picture/palette';
import { drawPosition } from '../sokoban/picture/picture';
import { RULER_DEPTH, withRulers } from '../sokoban/picture/shown-picture';
import { Position } from '../sokoban/position';
import type { Rect } from './drawing';
import { type Drawing, moved, type Shape, TEXT_WEIGHT } from './drawing';
import { PAGE_MARGIN } from './printout';

// Lengths are in tenths of a millimetre.

export const PER_PAGE = [1, 2, 4, 6] as const;

export interface Format {
  paper: Preferences['paper'];
  perPage: (typeof PER_PAGE)[number];
  hasCoordinates: boolean;
}

export const PAPERS: Record<Format['paper'], Size> = {
  A4: { width: 2100, height: 2970 },
  Letter: { width: 2159, height: 2794 },
};
export const MARGIN = PAGE_MARGIN * 10;
/** The page's line of text, and each level's. */
const PAGE_HEADING = 110;
const LEVEL_HEADING = 75;
/** From one line for writing on to the next. */
const LINE_SPACING = 80;
const RULER_TEXT = 25;
/** Below this, a box cannot be told from a goal. */
const SMALLEST_TILE = 20;
const LARGEST_TILE = 140;
const GUTTER = 90;

const GRIDS = {
  1: { columns: 1, rows: 1, leastLines: 6 },
  2: { columns: 1, rows: 2, leastLines: 3 },
  4: { columns: 2, rows: 2, leastLines: 4 },
  6: { columns: 2, rows: 3, leastLines: 2 },
};

/** The paper within its margins. */
function printedSize({ paper }: Format): Size {
  return { width: PAPERS[paper].width - 2 * MARGIN, height: PAPERS[paper].height - 2 * MARGIN };
}

/** The room of the level at `place` on its page, in reading order. */
export function cellAt(format: Format, place: number): Rect {
  const { columns, rows } = GRIDS[format.perPage];
  const page = printedSize(format);
  const across = Math.floor((page.width + GUTTER) / columns);
  const down = Math.floor((page.height - PAGE_HEADING + GUTTER) / rows);
  return {
    x: (place % columns) * across,
    y: PAGE_HEADING + Math.floor(place / columns) * down,
    width: across - GUTTER,
    // The last line has a thickness.
    height: down - GUTTER - 2,
  };
}

/** The largest tile that leaves room for the heading, the coordinates and the moves. */
function tileFor(format: Format, board: Size): number {
  const { width, height } = cellAt(format, 0);
  const rulers = format.hasCoordinates ? Math.ceil(RULER_TEXT * RULER_DEPTH) : 0;
  const room = height - LEVEL_HEADING - GRIDS[format.perPage].leastLines * LINE_SPACING;
  return Math.floor(Math.min(LARGEST_TILE, (width - rulers) / board.width, (room - rulers) / board.height));
}

const MOST_LEVELS = 300;
/** The work of making the pages, in squares. A box and its goal take as long as many squares. */
const MOST_WORK = 150_000;
const WORK_OF_A_BOX = 20;
/** Of the levels that are left out. */
const MOST_NAMED = 5;

interface Exercise {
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
  if (range.trim() === '') return fail({ code: 'worksheetNoRange' });
  const numbers = parseLevelRange(range, levels.length, { code: 'levelsField' });
  if (!numbers.ok) return fail({ code: 'clauseAlone', clause: numbers.error });
  if (numbers.value.length > MOST_LEVELS)
    return fail({ code: 'worksheetTooLong', levels: numbers.value.length, limit: MOST_LEVELS });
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
      return fail({ code: 'worksheetTooMuchWork', levels: exercises.length });
    exercises.push({ number, entry, level: level.value });
  }
  const causes: Message[] = [];
  if (unplayable.length > 0) causes.push({ code: 'omittedUnplayable', ...named(unplayable) });
  if (tooLarge.length > 0)
    causes.push({ code: 'omittedTooSmall', ...named(tooLarge), perPage: format.perPage });
  if (exercises.length === 0)
    return fail(
      listOf(
        'listSentences',
        causes.map((clause) => ({ code: 'clauseAlone', clause })),
      ),
    );
  const pages = Array.from({ length: Math.ceil(exercises.length / format.perPage) }, (_, page) =>
    exercises.slice(page * format.perPage, (page + 1) * format.perPage),
  );
  return ok({
    format,
    pages,
    omissions: causes.length > 0 ? t('worksheetOmissions', { causes: listOf('listSemicolons', causes) }) : '',
  });
}

/** Such as "20 levels on 5 pages". */
export function extentOf({ pages }: Worksheet): string {
  return t('worksheetExtent', { levels: pages.flat().length, pages: pages.length });
}

function sizeOf({ board }: PackLevel): Size {
  return { width: Math.max(...board.map((row) => row.length)), height: board.length };
}

function named(numbers: readonly number[]): { count: number; levels: Value } {
  const more = numbers.length - MOST_NAMED;
  const range = makeLevelRange(numbers);
  const levels: Value =
    more > 0 && range.includes(',')
      ? { code: 'rangeAndMore', range: makeLevelRange(numbers.slice(0, MOST_NAMED)), more }
      : range;
  return { count: numbers.length, levels };
}

/** How wide a text is in the font that will be printed. */
export type Measure = (text: string, size: number, weight: number) => number;

const INK = '#000000';
const FAINT_INK = '#b4b4b4';
const PLAIN_WEIGHT = 400;
const PAGE_TEXT = 40;
const LEVEL_TEXT = 35;
/** More characters than any line has room for. */
const LONGEST_HEADING = 200;

/** What is printed within the margins of one page, counted from 0. The preview shows the same. */
export function drawPage(
  { format, pages }: Worksheet,
  page: number,
  packTitle: string,
  measure: Measure,
): Drawing {
  const { width, height } = printedSize(format);
  const shapes = [
    ...headingShapes(
      packTitle,
      t('worksheetPage', { page: page + 1, pages: pages.length }),
      width,
      PAGE_TEXT,
      measure,
    ),
    rule(PAGE_TEXT * 1.7, width, INK),
    ...(pages[page] ?? []).flatMap((exercise, place) => {
      const cell = cellAt(format, place);
      return moved(exerciseShapes(exercise, format, cell, measure), [cell.x, cell.y]);
    }),
  ];
  return { width, height, shapes };
}

function exerciseShapes(
  { number, entry, level }: Exercise,
  format: Format,
  cell: Rect,
  measure: Measure,
): Shape[] {
  const look = { tile: tileFor(format, level), palette: PALETTES.paper };
  const plain = drawPosition(new Position(level), 'u', look);
  // Smaller on small squares, so that each can still have its name.
  const rulerText = Math.min(RULER_TEXT, Math.floor(look.tile * 0.85));
  const board = format.hasCoordinates ? withRulers(plain, look, UPRIGHT, rulerText) : plain;
  const lineCount = Math.floor((cell.height - LEVEL_HEADING - board.height) / LINE_SPACING);
  // Many packs have numbers for titles.
  const isNumbered = new RegExp(`^(level )?0*${number}$`, 'i').test(entry.title);
  const name = isNumbered
    ? t('worksheetLevel', { number })
    : t('worksheetTitledLevel', { number, title: entry.title });
  const limit = entry.maxMoves === null ? '' : t('worksheetMaxMoves', { moves: entry.maxMoves });
  return [
    ...headingShapes(name, limit, cell.width, LEVEL_TEXT, measure),
    ...moved(board.shapes, [Math.floor((cell.width - board.width) / 2), LEVEL_HEADING]),
    ...Array.from({ length: lineCount }, (_, line) =>
      rule(cell.height - line * LINE_SPACING, cell.width, FAINT_INK),
    ),
  ];
}

/** `name` at the left, shortened to leave room for the whole of `detail` at the right. */
function headingShapes(name: string, detail: string, width: number, size: number, measure: Measure): Shape[] {
  const room = width - (detail ? measure(detail, size, PLAIN_WEIGHT) + size : 0);
  let text = shorten(name, LONGEST_HEADING);
  while (text.length > 1 && measure(text, size, TEXT_WEIGHT) > room) text = shorten(name, text.length - 1);
  const style = { kind: 'text', size, fill: INK } as const;
  const middle = size * 0.7;
  const left: Shape = { ...style, text, centre: [0, middle], align: 'start' };
  return detail
    ? [left, { ...style, text: detail, centre: [width, middle], align: 'end', weight: PLAIN_WEIGHT }]
    : [left];
}

function rule(y: number, width: number, fill: string): Shape {
  return { kind: 'rects', rects: [{ x: 0, y, width, height: 2 }], fill };
}
