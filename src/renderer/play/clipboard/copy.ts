import { count } from '../../../shared/base/words';
import type { Board } from '../../../shared/sokoban/board';
import { boardOf } from '../../../shared/sokoban/board-of';
import { orientMoves, orientRows } from '../../../shared/sokoban/orientation';
import { currentEntry } from '../../library/open-pack';
import { desktop } from '../../shell/desktop';
import { confirm, say } from '../../shell/messages';
import { shortcutOf } from '../../shell/shortcuts';
import { orientation } from '../board/view';
import { currentGame } from '../session';

export function copyMoves(): Promise<void> {
  const moves = currentGame()?.lurd().toUpperCase() ?? '';
  return copyMoveText(
    moves,
    moves.length,
    `. Other programs expect Copy as LURD (${shortcutOf('copyLurd')})`,
  );
}

export function copyLurd(lurd = currentGame()?.lurd() ?? ''): Promise<void> {
  return copyMoveText(lurd, lurd.length, ' as LURD');
}

export function copyStart(): Promise<void> {
  return copyBoard(currentEntry.value?.board ?? [], 'Copied the level');
}

export async function copyPosition(): Promise<void> {
  const game = currentGame();
  if (game) await copyBoard(boardOf(game.position), 'Copied the current position');
}

/** Turned together, so that the moves fit the board. */
export async function copyAsShown(): Promise<void> {
  const game = currentGame();
  if (!game) return;
  const board = orientRows(orientation.value, game.level, currentEntry.value?.board ?? []).map((row) =>
    row.trimEnd(),
  );
  await copyBoard(
    board,
    'Copied the level and your moves, as shown',
    orientMoves(orientation.value, game.lurd()),
  );
}

export async function copyMoveText(text: string, moves: number, remark = ''): Promise<void> {
  if (moves === 0) return say('There are no moves to copy yet');
  await desktop.writeClipboard(text);
  confirm(`Copied ${count(moves, 'move')}${remark}`);
}

/** The board, then its title and author in the way that every program reads them. */
async function copyBoard(board: Board, confirmation: string, moves = ''): Promise<void> {
  const { title, author } = currentEntry.value ?? {};
  const lines = [
    ...board.map((row) => row || '-'),
    `Title: ${title}`,
    ...(author ? [`Author: ${author}`] : []),
  ];
  await desktop.writeClipboard(`${lines.join('\n')}\n${moves && `\n${moves}\n`}`);
  confirm(confirmation);
}
