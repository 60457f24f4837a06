import { computed, effect, signal } from '@preact/signals';
import type { Game } from '../../shared/sokoban/game';
import { type Nudge, Route } from '../../shared/solver/hints/route';
import { currentGame } from '../play/session';
import { fileSolutions, solutions } from '../play/solutions/solutions';
import { preferences } from '../shell/preferences';
import { openLevel } from './level';

export type Hint =
  | { stage: 'searching' | 'rewinding'; cancel(): void }
  | { stage: 'unknown'; seconds: number; cause: string }
  | { stage: 'solvable' }
  | { stage: 'box' | 'target'; nudge: Nudge }
  /** `safeMoves` is null if no solvable position was found, and `isCertain` says that there is no later one. */
  | { stage: 'lost'; safeMoves: number | null; isCertain: boolean };

/** What has been revealed about the current position. */
export const hint = signal<Hint | null>(null);
/** Solutions that hints have found on this level. The player does not get to see them. */
export const foundRoutes = signal<readonly Route[]>([]);

/** Known solutions answer at once, even where the solver cannot. */
export const routes = computed(() => {
  const level = openLevel.value?.level;
  const known = [...solutions.value, ...fileSolutions.value];
  return level ? [...foundRoutes.value, ...known.map(({ lurd }) => new Route(level, lurd))] : [];
});

export function dropHint(): void {
  const shown = hint.peek();
  if (shown && 'cancel' in shown) shown.cancel();
  hint.value = null;
}

/** A hint holds while the player only walks about. */
export function dropHintOnChange(): void {
  openLevel.subscribe(() => {
    foundRoutes.value = [];
  });
  let last: { game: Game | null; pushes: number | undefined } | null = null;
  effect(() => {
    const game = currentGame();
    const pushes = game?.travelled.pushes;
    if (game !== last?.game || pushes !== last?.pushes || !preferences.value.helpOffered) dropHint();
    last = { game, pushes };
  });
}
