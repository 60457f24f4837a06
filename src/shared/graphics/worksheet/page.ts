import { count, shorten } from '../../base/words';
import { UPRIGHT } from '../../sokoban/orientation';
import { PALETTES } from '../../sokoban/picture/palette';
import { drawPosition } from '../../sokoban/picture/picture';
import { withRulers } from '../../sokoban/picture/rulers';
import { Position } from '../../sokoban/position';
import { type Drawing, moved, type Rect, type Shape, TEXT_WEIGHT } from '../drawing';
import { cellAt, type Format, LEVEL_HEADING, LINE_SPACING, printedSize, RULER_TEXT, tileFor } from './layout';
import type { Exercise, Worksheet } from './plan';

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
    ...headingShapes(packTitle, `Page ${page + 1} of ${pages.length}`, width, PAGE_TEXT, measure),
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
  const name = isNumbered ? `Level ${number}` : `${number}. ${entry.title}`;
  const limit = entry.maxMoves === null ? '' : `At most ${count(entry.maxMoves, 'move')}`;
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
