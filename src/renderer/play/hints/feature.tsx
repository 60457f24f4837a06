import { Lightbulb } from 'lucide-preact';
import { t } from '../../../shared/messages/text';
import { squareName } from '../../../shared/sokoban/grid';
import type { Level } from '../../../shared/sokoban/level';
import { arrowShapes, ringShape } from '../../../shared/sokoban/picture/pieces';
import { CommandButton } from '../../shell/command-button';
import { Banner } from '../../shell/notices';
import { preferences } from '../../shell/preferences';
import type { PlayFeature } from '../feature';
import type { Hint } from './hints';

export const HINTS: PlayFeature = {
  actions: (session) => ({
    hint: {
      run: () => session.hints.next(),
      isEnabled: () => !session.isReverse && !session.game.isCompleted,
    },
  }),

  stop({ hints }) {
    const wasShown = hints.shown !== null;
    hints.dismiss();
    return wasShown;
  },

  banner({ hints, level }) {
    if (!hints.shown) return null;
    const degree = nextDegree(hints.shown);
    return (
      <Banner key="hint" name={t('command.hint')} icon={Lightbulb} onDismiss={() => hints.dismiss()}>
        <p>{describe(hints.shown, level)}</p>
        {degree && <CommandButton id="hint" text={t('hintNext', { degree })} look="outlined" />}
      </Banner>
    );
  },

  overlay({ hints: { shown } }) {
    if (!shown || !('nudge' in shown)) return null;
    const { box, target } = shown.nudge;
    return ({ look, cornerAt }) => [
      ringShape(look, cornerAt(box), look.palette.hint),
      ...(shown.stage === 'target'
        ? arrowShapes(look, cornerAt(box), cornerAt(target), look.palette.hint)
        : []),
    ];
  },

  ToolbarButton({ session }) {
    if (!preferences.value.helpOffered) return null;
    const degree = nextDegree(session?.hints.shown ?? null);
    return (
      <CommandButton
        id="hint"
        icon={Lightbulb}
        text={degree ? t('hintNextInToolbar', { degree }) : t('command.hint')}
      />
    );
  },
};

/** What the next press will reveal or do. */
function nextDegree(shown: Hint | null): 'check' | 'box' | 'target' | 'move' | 'search' | 'back' | null {
  switch (shown?.stage) {
    case undefined:
      return 'check';
    case 'solvable':
      return 'box';
    case 'box':
      return 'target';
    case 'target':
      return 'move';
    case 'unknown':
      return 'search';
    case 'lost':
      return shown.safeMoves === null ? null : 'back';
    default:
      return null;
  }
}

function describe(shown: Hint, level: Level): string {
  switch (shown.stage) {
    case 'searching':
      return t('hintSearching');
    case 'rewinding':
      return t('hintRewinding');
    case 'unknown':
      return t('hintUnknown', shown);
    case 'solvable':
      return t('hintSolvable');
    case 'box':
      return t('hintBox', { box: squareName(level, shown.nudge.box) });
    case 'target':
      return t('hintTarget', {
        box: squareName(level, shown.nudge.box),
        target: squareName(level, shown.nudge.target),
      });
    case 'lost':
      if (shown.safeMoves === null) return t(shown.isCertain ? 'hintLevelUnsolvable' : 'hintNoneSolvable');
      return t('hintLost', { isCertain: shown.isCertain, moves: shown.safeMoves });
  }
}
