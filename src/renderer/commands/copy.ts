import { count } from '../../shared/words';
import { desktop } from '../desktop';
import { shortcutOf } from '../shortcuts';
import { currentGame } from '../state/game';
import { log } from '../state/log';
import { say } from '../state/messages';

export function copyMoves(): Promise<void> {
  const moves = currentGame()?.lurd().toUpperCase() ?? '';
  return copy(moves, `. Other programs expect Copy as LURD (${shortcutOf('copyLurd')})`);
}

export function copyLurd(): Promise<void> {
  return copy(currentGame()?.lurd() ?? '', ' as LURD');
}

async function copy(moves: string, remark: string): Promise<void> {
  if (moves === '') return say('There are no moves to copy yet');
  await desktop.writeClipboard(moves);
  const copied = `Copied ${count(moves.length, 'move')}`;
  log('info', `${copied}.`);
  say(copied + remark);
}
