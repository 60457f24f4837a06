import { computed, effect, signal } from '@preact/signals';
import type { Game } from '../../shared/sokoban/game';
import { earlierVisit } from '../../shared/sokoban/lines/visits';
import { currentGame } from '../play/session';

const PAUSE = 120;

const settled = signal<{ game: Game | null }>({ game: null });
/** True from a change until the pause after it. */
const isMoving = signal(false);

/** Like `currentGame`, but it tells of changes only when the player pauses: for work that grows with the history. */
export function settledGame(): Game | null {
  return settled.value.game;
}

export const reachedBefore = computed(() => {
  const game = settledGame();
  return game && !isMoving.value ? earlierVisit(game) : null;
});

export function watchForPauses(): void {
  effect(() => {
    const game = currentGame();
    const settle = (): void => {
      settled.value = { game };
      isMoving.value = false;
    };
    if (game !== settled.peek().game) return settle();
    isMoving.value = true;
    const timer = setTimeout(settle, PAUSE);
    return () => clearTimeout(timer);
  });
}
