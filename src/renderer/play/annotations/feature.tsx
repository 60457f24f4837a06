import { figure } from '../../../shared/base/words';
import type { Point } from '../../../shared/graphics/drawing';
import { squareName } from '../../../shared/sokoban/coordinates';
import { xOf, yOf } from '../../../shared/sokoban/grid';
import { say } from '../../shell/messages';
import { announce } from '../../state/announcement';
import { openDialog } from '../../state/dialog';
import { cursor, draftArrow } from '../../state/selection';
import { currentGame } from '../session';
import { addBookmark, bookmarks, labelAt, plan, setLabel, toggleArrow } from './annotations';

const LONGEST_LABEL = 8;

function pointOf(square: number): Point {
  const level = currentGame()?.level;
  return level ? [xOf(level, square), yOf(level, square)] : [0, 0];
}

/** The square that a key refers to. */
function pointedSquare(): number {
  return cursor.value ?? currentGame()?.position.player ?? 0;
}

export function askForLabel(square = pointedSquare()): void {
  const level = currentGame()?.level;
  if (!level) return;
  const point = pointOf(square);
  openDialog.value = {
    title: `Label square ${squareName(level, square)}`,
    label: 'Label',
    text: labelAt(point) ?? '',
    maxLength: LONGEST_LABEL,
    onAnswer: (text) => setLabel(point, text),
  };
}

/** By keyboard: one press starts an arrow at the cursor, and the next ends it. */
export function drawArrow(): void {
  const from = pointedSquare();
  cursor.value = from;
  if (draftArrow.value) finishArrow();
  else draftArrow.value = { from, to: from };
}

export function finishArrow(): void {
  const draft = draftArrow.value;
  draftArrow.value = null;
  if (!draft || draft.from === draft.to) return;
  const before = plan.value.arrows.length;
  toggleArrow(pointOf(draft.from), pointOf(draft.to));
  announce('message', plan.value.arrows.length > before ? 'Arrow drawn.' : 'Arrow removed.');
}

export function bookmarkPosition(): void {
  const lurd = currentGame()?.lurd() ?? '';
  if (!bookmarks.value.some((bookmark) => bookmark.lurd === lurd)) addBookmark({ lurd, name: null });
  say(`Bookmarked move ${figure(lurd.length)}; it is in the History tab`);
}
