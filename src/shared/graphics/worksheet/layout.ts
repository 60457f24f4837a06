import type { Preferences } from '../../app/preferences';
import type { Size } from '../../sokoban/orientation';
import { RULER_DEPTH } from '../../sokoban/picture/rulers';
import type { Rect } from '../drawing';
import { PAGE_MARGIN } from '../printout';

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
export const LEVEL_HEADING = 75;
/** From one line for writing on to the next. */
export const LINE_SPACING = 80;
export const RULER_TEXT = 25;
/** Below this, a box cannot be told from a goal. */
export const SMALLEST_TILE = 20;
const LARGEST_TILE = 140;
const GUTTER = 90;

const GRIDS = {
  1: { columns: 1, rows: 1, leastLines: 6 },
  2: { columns: 1, rows: 2, leastLines: 3 },
  4: { columns: 2, rows: 2, leastLines: 4 },
  6: { columns: 2, rows: 3, leastLines: 2 },
};

/** The paper within its margins. */
export function printedSize({ paper }: Format): Size {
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
export function tileFor(format: Format, board: Size): number {
  const { width, height } = cellAt(format, 0);
  const rulers = format.hasCoordinates ? Math.ceil(RULER_TEXT * RULER_DEPTH) : 0;
  const room = height - LEVEL_HEADING - GRIDS[format.perPage].leastLines * LINE_SPACING;
  return Math.floor(Math.min(LARGEST_TILE, (width - rulers) / board.width, (room - rulers) / board.height));
}
