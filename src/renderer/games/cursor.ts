import { batch } from '@preact/signals';
import { describeSquare } from '../../shared/games/two-player/speech';
import type { Vector } from '../../shared/sokoban/direction';
import { announce } from '../state/announcement';
import { playByHand } from './play';
import type { Session } from './session';

/** Until something points elsewhere: the middle of the board. */
function pointedSquare({ pointed, match: { rules } }: Session): number {
  return pointed.value ?? (rules.height >> 1) * rules.width + (rules.width >> 1);
}

export function moveCursor(session: Session, [dx, dy]: Vector): void {
  const { game, match } = session;
  const { width, height } = match.rules;
  const from = pointedSquare(session);
  const x = Math.max(0, Math.min(width - 1, (from % width) + dx));
  const y = Math.max(0, Math.min(height - 1, Math.floor(from / width) + dy));
  // Until the player explores a column, the disc above it is cursor enough, and stands for where it would land.
  const isOverColumn = game.art.hole && dy === 0 && !session.showsCursor.value;
  const landing = match.table.squares.findLastIndex((side, square) => side === null && square % width === x);
  const square = isOverColumn ? Math.max(x, landing) : y * width + x;
  batch(() => {
    session.pointed.value = square;
    session.showsCursor.value = !isOverColumn;
  });
  announce('cursor', describeSquare(game, match, square));
}

export function pointWithMouse(session: Session, square: number | null): void {
  batch(() => {
    session.pointed.value = square;
    session.showsCursor.value = false;
  });
}

/** If nothing is pointed at yet, it only shows the cursor. */
export function playAtCursor(session: Session): void {
  const square = session.pointed.value;
  if (square === null) moveCursor(session, [0, 0]);
  else playByHand(session, session.game.moveAt(square));
}
