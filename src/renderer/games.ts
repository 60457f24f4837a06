import type { BoardGame } from '../shared/games/two-player/board-game';
import type { GameId } from './play/mode';
import type { Action } from './shell/modes';

function entry(id: GameId, load: () => Promise<{ GAME: BoardGame }>): Action {
  return {
    async run() {
      const [{ openGame }, { GAME }] = await Promise.all([import('./games/mode'), load()]);
      openGame(GAME, { ...GAME_ENTRIES, [id]: undefined });
    },
  };
}

/** The ways into the other games, each of which is loaded when it is chosen. */
export const GAME_ENTRIES: Record<GameId, Action> = {
  playConnectFour: entry('playConnectFour', () => import('../shared/games/connect-four/game')),
  playGomoku: entry('playGomoku', () => import('../shared/games/gomoku/game')),
};
