import type { Board } from '../../shared/sokoban/board';
import { boardOf } from '../../shared/sokoban/board-of';
import { orientMoves, orientRows } from '../../shared/sokoban/orientation';
import { count } from '../../shared/words';
import { desktop } from '../desktop';
import { shortcutOf } from '../shortcuts';
import { currentGame } from '../state/game';
import { confirm, say } from '../state/messages';
import { currentEntry } from '../state/pack';
import { orientation } from '../state/view';

export function copyMoves(): Promise<void> {
  const moves = currentGame()?.lurd().toUpperCase() ?? '';
  return copyLetters(moves, `. Other programs expect Copy as LURD (${shortcutOf('copyLurd')})`);
}

export function copyLurd(lurd = currentGame()?.lurd() ?? ''): Promise<void> {
  return copyLetters(lurd, ' as LURD');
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

async function copyLetters(moves: string, remark: string): Promise<void> {
  if (moves === '') return say('There are no moves to copy yet');
  await desktop.writeClipboard(moves);
  confirm(`Copied ${count(moves.length, 'move')}${remark}`);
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
