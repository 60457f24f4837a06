import { batch, signal } from '@preact/signals';
import type { Game } from '../../shared/sokoban/game';
import { beep } from '../beep';
import { preferences } from './preferences';
import { recordCompletion } from './solutions';

/** A game changes in place, so each change puts it in a new wrapper for those who watch. */
const watched = signal<{ game: Game | null }>({ game: null });
/** Counts the beeps, sounded or not, so that the board can flash for each. */
export const limitAlarms = signal(0);

/** Null while the level cannot be played. Reading it subscribes to every change of the game. */
export function currentGame(): Game | null {
  return watched.value.game;
}

export function setGame(game: Game | null): void {
  batch(() => {
    watched.value = { game };
    limitAlarms.value = 0;
  });
}

/** Changes the game without a beep, as every kind of undo does. */
export function changeGame(change: (game: Game) => void): void {
  const { game } = watched.peek();
  if (!game) return;
  batch(() => {
    const completedLine = game.isCompleted ? game.history.line : null;
    change(game);
    if (game.isCompleted && game.history.line !== completedLine) recordCompletion(game);
    watched.value = { game };
  });
}

/** Makes or redoes any number of moves, with one beep if they end past MaxMoves. */
export function advanceGame(change: (game: Game) => void): void {
  changeGame((game) => {
    const before = game.moves;
    change(game);
    if (game.moves <= before || game.movesOverLimit === 0) return;
    limitAlarms.value++;
    if (preferences.value.beepSound) beep();
  });
}
