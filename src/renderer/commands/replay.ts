import { signal } from '@preact/signals';
import type { Help } from '../../shared/progress/progress';
import { playForwards } from '../play/history/lines';
import { advanceGame, changeGame, currentGame } from '../play/session';
import { startPlayback, stopPlayback } from '../shell/playback';
import { preferences } from '../shell/preferences';

/** Which way the current line is being replayed, if it is. */
export const replayDirection = signal<1 | -1 | null>(null);

/** From the far end, if there is nothing left to play that way. */
export function toggleReplay(direction: 1 | -1): void {
  const wasRunning = replayDirection.value === direction;
  stopPlayback();
  if (wasRunning) return;
  const hasMovesLeft = (): boolean =>
    direction > 0 ? currentGame()?.canRedo === true : (currentGame()?.moves ?? 0) > 0;
  if (!hasMovesLeft()) changeGame((game) => game.goTo(direction > 0 ? 0 : game.lineLength));
  replayDirection.value = direction;
  startPlayback({
    delay: () => 1000 / preferences.value.replaySpeed,
    advance(moves) {
      advanceGame((game) => game.goTo(game.moves + direction * moves));
      return hasMovesLeft();
    },
    end() {
      replayDirection.value = null;
    },
  });
}

/** Makes a solution the current line, and plays it from `firstMove` on. */
export function replaySolution(lurd: string, help: Help | null, firstMove = 0): void {
  playForwards();
  changeGame((game) => {
    game.playFromStart(lurd, help);
    game.goTo(firstMove);
  });
  toggleReplay(1);
}
