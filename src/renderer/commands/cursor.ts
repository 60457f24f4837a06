import { squareAt, xOf, yOf } from '../../shared/sokoban/grid';
import { describePosition } from '../../shared/sokoban/speech';
import { isFollowing, orientation } from '../play/board/view';
import { currentGame } from '../play/session';
import { say } from '../shell/messages';
import { announce } from '../state/announcement';
import { cursor, draftArrow } from '../state/selection';

export function toggleCursor(): void {
  cursor.value = cursor.value === null ? (currentGame()?.position.player ?? null) : null;
  draftArrow.value = null;
}

export function describe(): void {
  const game = currentGame();
  if (game) say(describePosition(game.position, orientation.value));
}

export function moveCursor(dx: number, dy: number): void {
  const level = currentGame()?.level;
  if (!level || cursor.value === null) return;
  const within = (value: number, size: number): number => Math.max(0, Math.min(size - 1, value));
  const before = cursor.value;
  cursor.value = squareAt(
    level,
    within(xOf(level, cursor.value) + dx, level.width),
    within(yOf(level, cursor.value) + dy, level.height),
  );
  if (cursor.value === before) announce('cursor', 'The edge of the board.');
  if (draftArrow.value) draftArrow.value = { ...draftArrow.value, to: cursor.value };
  isFollowing.value = true;
}
