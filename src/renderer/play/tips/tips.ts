import { signal, untracked } from '@preact/signals';
import { isPush, vectorOf } from '../../../shared/sokoban/direction';
import type { Game } from '../../../shared/sokoban/game';
import { Scope } from '../../shell/scope';
import type { PlaySession } from '../session';

/** The most pressing first. */
export const TIPS = ['undo', 'keys', 'pull', 'mouse'] as const;
export type Tip = (typeof TIPS)[number];

/** Whoever has solved so many levels of a pack needs no tips in it. */
const SOLVED_WHEN_TAUGHT = 8;
/** The keys are enough to learn at first. */
const SOLVED_BEFORE_MOUSE = 2;
/** In milliseconds: time enough to look at a tip that nothing else ends. */
const READING_TIME = 12_000;

interface Rule {
  isDue(session: PlaySession, solved: number): boolean;
  /** Without one, the tip goes after `READING_TIME`. */
  isLearnt?(session: PlaySession): boolean;
}

const RULES: Record<Tip, Rule> = {
  undo: {
    isDue: ({ deadlocks, game }) => deadlocks.found !== null && game.position.pushes > 0,
    isLearnt: ({ deadlocks }) => deadlocks.found === null,
  },
  keys: {
    isDue: ({ game }, solved) => solved === 0 && game.lineLength === 0,
    isLearnt: ({ game }) => game.position.pushes > 0,
  },
  pull: { isDue: ({ game, deadlocks }) => !deadlocks.found && hasBackedAway(game) },
  mouse: {
    isDue: ({ game }, solved) => solved >= SOLVED_BEFORE_MOUSE && game.moves === 0,
    isLearnt: ({ game }) => game.position.pushes > 0,
  },
};

/** Whether the last move was one that would pull a box, if boxes could be pulled. Undoing to it does not count. */
function hasBackedAway({ history, moves, canRedo, position, level }: Game): boolean {
  const step = history.moveAt(moves - 1);
  if (!step || isPush(step) || canRedo) return false;
  const [dx, dy] = vectorOf(step);
  const behind = position.player - 2 * (dx + dy * level.stride);
  return position.boxes[behind] === 1 && !level.goals[behind];
}

interface Learner {
  /** How many levels of the pack. Null while that is not known. */
  solved(): number | null;
  remember(tipsShown: string[]): void;
}

/** Shows each tip once, at the moment when it helps. It only watches the session. */
export class Tips extends Scope {
  readonly #shown = signal<Tip | null>(null);

  constructor(session: PlaySession, learner: Learner) {
    super(session);
    this.watch(() => {
      const { game, playback, preferences } = session;
      const solved = learner.solved();
      let tip = this.#shown.peek();
      if (game.isCompleted || game.isReverse) tip = null;
      else {
        if (tip && RULES[tip].isLearnt?.(session)) tip = null;
        const isWatching = solved !== null && solved < SOLVED_WHEN_TAUGHT && !playback.isUnfolding;
        const due = TIPS.find(
          (each) => isWatching && !preferences.tipsShown.includes(each) && RULES[each].isDue(session, solved),
        );
        if (due && (!tip || due === 'undo')) {
          tip = due;
          untracked(() => learner.remember([...preferences.tipsShown, due]));
          if (!RULES[due].isLearnt) this.after(READING_TIME, () => this.shown === due && this.dismiss());
        }
      }
      this.#shown.value = tip;
    });
  }

  get shown(): Tip | null {
    return this.#shown.value;
  }

  dismiss(): void {
    this.#shown.value = null;
  }
}
