import type { Point } from '../../shared/graphics/drawing';
import {
  contains,
  lineBetween,
  paintPoints,
  paintRect,
  rectBetween,
  sizeOf,
} from '../../shared/packs/editor/sketch';
import { say } from '../shell/messages';
import { board, draft, editBoard } from './draft';
import { brush, cursor, moveSelection, select, selection, shape } from './painting';

type Stroke = (point: Point) => void;

/** Returns what to call as the mouse is dragged on. A press beside the board starts nothing. */
export function beginStroke(start: Point, erases: boolean): Stroke | null {
  if (!contains({ x: 0, y: 0, ...sizeOf(board.value) }, start)) return null;
  say('');
  const stroke = shape.value === 'select' && !erases ? selecting(start) : painting(start, erases);
  stroke(start);
  let last = { point: start, draft: draft.value };
  return (point) => {
    // A key, such as Undo or PageDown, has changed what the stroke was on.
    if (draft.value !== last.draft || point.join() === last.point.join()) return;
    stroke(point);
    last = { point, draft: draft.value };
  };
}

function selecting(start: Point): Stroke {
  const held = selection.value;
  if (!held || !contains(held, start)) return (point) => select(start, point);
  return ([x, y]) => {
    const now = selection.value ?? held;
    moveSelection([held.x + x - start[0] - now.x, held.y + y - start[1] - now.y]);
  };
}

function painting(start: Point, erases: boolean): Stroke {
  const [before, paint, gesture] = [board.value, erases ? 'floor' : brush.value, {}];
  const points: Point[] = [start];
  return (point) => {
    select(null, point);
    points.push(...lineBetween(points.at(-1) ?? start, cursor.value));
    const isRectangle = shape.value === 'rectangle' && paint !== 'player';
    editBoard(
      isRectangle
        ? paintRect(before, rectBetween(start, cursor.value), paint)
        : paintPoints(before, points, paint),
      gesture,
    );
  };
}
