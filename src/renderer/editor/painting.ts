import { batch, computed, signal } from '@preact/signals';
import type { Point, Rect } from '../../shared/graphics/drawing';
import {
  type Brush,
  cutOut,
  grow,
  paintPoints,
  paintRect,
  rectBetween,
  sizeOf,
  stamp,
  trim,
  turn,
} from '../../shared/packs/editor/sketch';
import type { Board } from '../../shared/sokoban/board';
import type { Vector } from '../../shared/sokoban/direction';
import type { Orientation } from '../../shared/sokoban/orientation';
import { board, editBoard } from './draft';

export type Shape = 'pen' | 'rectangle' | 'select';

export const brush = signal<Brush>('wall');
/** What dragging the mouse does. */
export const shape = signal<Shape>('pen');

const wantedCursor = signal<Point>([1, 1]);
/** The selection's other corner. */
const anchor = signal<Point | null>(null);
/** While a selection is being moved: the board without it, so that what it passes over comes back. */
let lifted: { under: Board; piece: Board; result: Board } | null = null;

function onBoard([x, y]: Point): Point {
  const { width, height } = sizeOf(board.value);
  return [Math.max(0, Math.min(width - 1, x)), Math.max(0, Math.min(height - 1, y))];
}

export const cursor = computed(() => onBoard(wantedCursor.value));
export const selection = computed(() => anchor.value && rectBetween(onBoard(anchor.value), cursor.value));
const target = computed(() => selection.value ?? rectBetween(cursor.value, cursor.value));

export function select(from: Point | null, to: Point = cursor.value): void {
  lifted = null;
  batch(() => {
    anchor.value = from;
    wantedCursor.value = to;
  });
}

export function moveCursor([dx, dy]: Vector, isSelecting: boolean): void {
  select(isSelecting ? (anchor.value ?? cursor.value) : null, [cursor.value[0] + dx, cursor.value[1] + dy]);
}

export function selectAll(): void {
  const { width, height } = sizeOf(board.value);
  select([0, 0], [width - 1, height - 1]);
}

export function paintTarget(paint: Brush): void {
  editBoard(
    paint === 'player'
      ? paintPoints(board.value, [cursor.value], paint)
      : paintRect(board.value, target.value, paint),
  );
}

/** As in a text editor, the cursor then moves on. */
export function typeSymbol(symbol: string): void {
  editBoard(stamp(board.value, [symbol], cursor.value));
  moveCursor([1, 0], false);
}

export function selectedPiece(): Board {
  return selection.value ? cutOut(board.value, selection.value) : board.value;
}

export function pastePiece(piece: Board): void {
  place(board.value, piece, target.value);
}

export function moveSelection([dx, dy]: Vector): void {
  const { x, y, width, height } = target.value;
  const size = sizeOf(board.value);
  const { under, piece } = lift();
  place(under, piece, {
    x: Math.max(0, Math.min(size.width - width, x + dx)),
    y: Math.max(0, Math.min(size.height - height, y + dy)),
  });
}

/** The selection if there is one, and otherwise the whole board. */
export function turnSelection(orientation: Orientation): void {
  if (selection.value) {
    const { under, piece } = lift();
    place(under, turn(piece, orientation), selection.value);
  } else editBoard(turn(board.value, orientation));
}

export function growBoard(): void {
  const [x, y] = cursor.value;
  editBoard(grow(board.value));
  select(null, [x + 1, y + 1]);
}

export function trimBoard(): void {
  editBoard(trim(board.value));
  select(null);
}

function lift(): { under: Board; piece: Board } {
  if (lifted?.result.join('\n') === board.value.join('\n')) return lifted;
  return { under: paintRect(board.value, target.value, 'floor'), piece: cutOut(board.value, target.value) };
}

function place(under: Board, piece: Board, { x, y }: Pick<Rect, 'x' | 'y'>): void {
  const { width, height } = sizeOf(piece);
  const result = stamp(under, piece, [x, y]);
  batch(() => {
    // All the moves of one selection are one edit.
    editBoard(result, under);
    select([x, y], [x + width - 1, y + height - 1]);
  });
  lifted = { under, piece, result };
}
