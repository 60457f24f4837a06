import { effect, signal } from '@preact/signals';
import type { Deadlock } from '../../../shared/sokoban/deadlocks/deadlock';
import type { Game } from '../../../shared/sokoban/game';
import { ask } from '../../analysis/client';
import { preferences } from '../../shell/preferences';
import { isStarting } from '../../state/starting';
import { currentGame } from '../session';

export const deadlock = signal<Deadlock | null>(null);

/** A new object for each position that needs a check. */
let wanted: { game: Game } | null = null;
let isChecking = false;

export function watchForDeadlocks(): void {
  let last: { game: Game; pushes: number; made: number } | null = null;
  effect(() => {
    const game = currentGame();
    const before = game === last?.game ? last : null;
    const isWatched = game && !game.isReverse && preferences.value.deadlockWarnings && !isStarting.value;
    last = isWatched ? { game, pushes: game.travelled.pushes, made: game.position.pushes } : null;
    // Walking changes neither the boxes nor where the player can walk.
    if (last && before?.pushes === last.pushes) return;
    // A further push cannot mend a deadlock, so then the warning stays until the next one.
    if (!last || !before || last.made < before.made) deadlock.value = null;
    wanted = last && { game: last.game };
    void checkWanted();
  });
}

/** One check at a time: positions that were passed through meanwhile are skipped. */
async function checkWanted(): Promise<void> {
  const asked = wanted;
  if (isChecking || !asked) return;
  isChecking = true;
  const { level, boxes, player } = asked.game.position;
  const found = await findDeadlock(level, { boxes, player });
  isChecking = false;
  if (asked === wanted) deadlock.value = found;
  else void checkWanted();
}
