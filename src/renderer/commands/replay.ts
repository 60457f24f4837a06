import { advanceGame, changeGame, currentGame, setGame } from '../state/game';
import { openLevel } from '../state/level';
import { startPlayback, stopPlayback } from '../state/playback';
import { preferences } from '../state/preferences';
import type { ScoredSolution } from '../state/solutions';

/** Makes a solution the current line, and plays it from the start. */
export function replaySolution({ lurd, own }: Pick<ScoredSolution, 'lurd' | 'own'>): void {
  stopPlayback();
  setGame(openLevel.value?.forward ?? null);
  changeGame((game) => {
    game.playFromStart(lurd, own ? own.help : 'file');
    game.goTo(0);
  });
  startPlayback({
    delay: () => preferences.value.pasteDelay,
    advance(moves) {
      advanceGame((game) => game.goTo(game.moves + moves));
      return currentGame()?.canRedo === true;
    },
  });
}
