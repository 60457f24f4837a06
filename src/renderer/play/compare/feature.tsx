import { signal } from '@preact/signals';
import { Columns2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { CommandId } from '../../../shared/app/commands';
import { t } from '../../../shared/messages/text';
import type { Action, Actions } from '../../shell/modes';
import { arrowActions } from '../../shell/modes';
import { shortcutOf } from '../../shell/shortcuts';
import { copyLurd } from '../clipboard/feature';
import type { PlayFeature } from '../feature';
import type { PlaySession } from '../session';
import type { ScoredSolution } from '../solutions/solutions';
import type { Comparison } from './comparison';

const loadedViews = signal<typeof import('./views') | null>(null);

/** Null until they are loaded, which asking starts. */
function views(): typeof loadedViews.value {
  if (!loadedViews.value) void import('./views').then((loaded) => (loadedViews.value = loaded));
  return loadedViews.value;
}

/** Asks which two, unless the level has only two. */
export async function chooseToCompare(session: PlaySession, first?: ScoredSolution): Promise<void> {
  const { chooseSolutions } = await import('./views');
  if (!session.isClosed) chooseSolutions(session, first);
}

export function Differences({ comparison }: { comparison: Comparison }): JSX.Element | null {
  const loaded = views();
  return loaded && <loaded.DifferenceList comparison={comparison} />;
}

export const COMPARE: PlayFeature = {
  actions(session) {
    if (!session.isKept) return {};
    return {
      compareSolutions: {
        run: () => chooseToCompare(session),
        isEnabled: () => session.solutions.all.length > 1,
      },
    };
  },

  coverActions: ({ comparing: { comparison } }) => comparison && actionsOf(comparison),

  stop({ comparing }) {
    const wasOpen = comparing.comparison !== null;
    comparing.close();
    return wasOpen;
  },

  chips: ({ comparing }) => [
    comparing.comparison !== null && {
      icon: Columns2,
      text: t('chipComparing'),
      ending: t('chipComparingEnd'),
      end: () => comparing.close(),
    },
  ],

  statusHint: ({ comparing }) =>
    comparing.comparison &&
    t('compareKeys', {
      left: shortcutOf('moveLeft'),
      right: shortcutOf('moveRight'),
      up: shortcutOf('moveUp'),
      down: shortcutOf('moveDown'),
      swap: shortcutOf('useCursor'),
      keep: shortcutOf('save'),
      esc: shortcutOf('stop'),
    }),

  Cover({ session }) {
    const comparison = session.comparing.comparison;
    const loaded = comparison && views();
    return loaded ? <loaded.ComparisonView session={session} comparison={comparison} /> : null;
  },
};

/** These would work on the game, which is out of sight. A hint would even count as help. */
const OF_THE_GAME: readonly CommandId[] = [
  'hint',
  'checkSolvable',
  'backOut',
  'takeShorterWay',
  'undoAction',
  'redoAction',
  'toggleCursor',
  'showSquareMenu',
  'showBoxesFor',
  'describe',
  'label',
  'arrow',
  'bookmark',
  'previousBookmark',
  'nextBookmark',
  'copyRemaining',
  'deleteMoves',
  'playMacro',
  'zoomIn',
  'zoomOut',
];

/** The keys that go through a line go through the comparison. */
function actionsOf(comparison: Comparison): Actions {
  const along = (way: number, run: () => void): Action => ({
    run,
    isEnabled: () => comparison.step !== (way > 0 ? comparison.length : 0),
  });
  const step = (steps: number): Action => along(steps, () => comparison.jumpTo(comparison.step + steps));
  const difference = (way: 1 | -1): Action => ({
    run: () => comparison.show(comparison.beyond(way)),
    isEnabled: () => comparison.beyond(way) !== undefined,
  });
  const take = (side?: 'a' | 'b'): Action => ({
    run: () => comparison.take(side),
    isEnabled: () => comparison.index >= 0,
  });
  const copy: Action = {
    run: () => comparison.result && copyLurd(comparison.result.lurd),
    isEnabled: () => comparison.result !== null,
  };
  return {
    ...Object.fromEntries(OF_THE_GAME.map((id) => [id, { run() {}, isEnabled: () => false }])),
    copy,
    copyLurd: copy,
    ...arrowActions('move', ([dx, dy]) => (dx ? step(dx) : difference(dy > 0 ? 1 : -1))),
    ...arrowActions('run', ([dx, dy]) => (dx ? take(dx > 0 ? 'b' : 'a') : difference(dy > 0 ? 1 : -1))),
    useCursor: take(),
    undo: step(-1),
    redo: step(1),
    undoPush: along(-1, () => comparison.goToPush(-1)),
    redoPush: along(1, () => comparison.goToPush(1)),
    restart: step(-comparison.length),
    redoAll: step(comparison.length),
    replay: { run: () => comparison.toggleReplay(1) },
    replayBackwards: { run: () => comparison.toggleReplay(-1) },
    save: { run: () => comparison.keep(), isEnabled: () => comparison.canKeep },
  };
}
