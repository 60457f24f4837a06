import { batch, signal } from '@preact/signals';
import { SOUNDS } from '../../shared/app/sound';
import type { Game } from '../../shared/sokoban/game';
import { SOUNDS } from '../../shared/sokoban/sounds';
import { preferences } from '../shell/preferences';
import { playSound, synthesise } from '../shell/sound';
import { celebrate } from '../state/celebration';
import { recordCompletion } from './solutions/solutions';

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

/** Changes the game in silence, as every kind of undo does. */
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

/** Makes or redoes any number of moves, with one sound for them all, and one beep if they end past MaxMoves. */
export function advanceGame(change: (game: Game) => void): void {
  changeGame((game) => {
    const { moves } = game;
    const { pushes, boxesOnGoals } = game.position;
    change(game);
    if (game.moves <= moves) return;
    if (game.isCompleted) celebrate(SOUNDS.completion);
    else if (game.position.pushes > pushes)
      playSound(game.position.boxesOnGoals > boxesOnGoals ? SOUNDS.arrival : SOUNDS.push);
    if (game.movesOverLimit === 0) return;
    limitAlarms.value++;
    if (preferences.value.beepSound) synthesise(SOUNDS.overLimit);
  });
}
