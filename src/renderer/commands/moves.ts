import { MAX_MOVES } from '../../shared/limits';
import { figure } from '../../shared/words';
import { advanceGame, changeGame } from '../state/game';
import { say } from '../state/messages';
import { finishPlayback, isPlayingBack, stopPlayback } from '../state/playback';

export function move(dx: number, dy: number): void {
  stopPlayback();
  advanceGame((game) => {
    if (game.isLineFull) say(`A line of play is limited to ${figure(MAX_MOVES)} moves`);
    game.tryMove(dx, dy);
  });
}

export function undo(): void {
  stopPlayback();
  changeGame((game) => game.undo());
}

export function redo(): void {
  stopPlayback();
  advanceGame((game) => game.redo());
}

export function redoAll(): void {
  if (isPlayingBack.value) finishPlayback();
  else advanceGame((game) => game.goTo(game.lineLength));
}

export function restart(): void {
  stopPlayback();
  changeGame((game) => {
    game.restart();
    if (game.canUndo) say('Restarted. Undo takes it back, and Redo replays your moves');
  });
}
