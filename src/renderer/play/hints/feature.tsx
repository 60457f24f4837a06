import { Lightbulb } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../../shared/messages/text';
import { ringShape, routeShapes } from '../../../shared/sokoban/picture/pieces';
import { CommandButton } from '../../shell/command-button';
import { Banner } from '../../shell/notices';
import { preferences } from '../../shell/preferences';
import type { PlayFeature } from '../feature';
import type { PlaySession } from '../session';
import { describeByName, type Hint } from './hints';
import './hints.css';

/** In tiles. The ring is all that a first hint shows, so it has to catch the eye. */
const RING_THICKNESS = 0.09;

export const HINTS: PlayFeature = {
  actions(session) {
    const isEnabled = (): boolean => !session.isReverse && !session.game.isCompleted;
    return {
      hint: { run: () => session.hints.next(), isEnabled },
      checkSolvable: { run: () => session.hints.checkSolvable(), isEnabled },
    };
  },

  stop({ hints }) {
    const wasShown = hints.shown !== null;
    hints.dismiss();
    return wasShown;
  },

  banner(session) {
    const { hints } = session;
    if (!hints.shown) return null;
    return (
      <Banner key="hint" name={t('command.hint')} icon={Lightbulb} onDismiss={() => hints.dismiss()}>
        <p class="hint-text">{describe(hints.shown, session)}</p>
        <NextButton shown={hints.shown} />
      </Banner>
    );
  },

  overlay({ hints: { shown } }) {
    const squares = shown ? squaresOf(shown) : [];
    const [box] = squares;
    if (box === undefined) return null;
    return ({ look, cornerAt }) => [
      ringShape(look, cornerAt(box), look.palette.hint, RING_THICKNESS),
      ...(squares.length > 1 ? routeShapes(look, squares.map(cornerAt)) : []),
    ];
  },

  ToolbarButton() {
    if (!preferences.value.helpOffered) return null;
    return <CommandButton id="hint" icon={Lightbulb} text={t('command.hint')} />;
  },
};

/** The box to ring, and then the squares of its route. */
function squaresOf(shown: Hint): number[] {
  if (shown.stage === 'lost') return shown.culprit === null ? [] : [shown.culprit];
  if (shown.stage === 'box') return shown.nudge.path.slice(0, 1);
  return shown.stage === 'route' ? shown.nudge.path : [];
}

/** It says what the next press will reveal or do. */
function NextButton({ shown }: { shown: Hint }): JSX.Element | null {
  const { stage } = shown;
  if (stage === 'searching' || stage === 'rewinding') return null;
  if (stage === 'lost' && shown.safeMoves === null) return null;
  const id = stage === 'unknown' ? shown.asking : 'hint';
  return <CommandButton id={id} text={t('hintNext', { stage })} look="outlined" />;
}

function describe(shown: Hint, { level, preferences }: PlaySession): string {
  switch (shown.stage) {
    case 'searching':
      return t('hintSearching');
    case 'rewinding':
      return t('hintRewinding');
    case 'unknown':
      return t('hintUnknown', shown);
    case 'solvable':
      return t('hintSolvable');
    case 'unsolvable':
      return t('hintUnsolvable');
    case 'box':
    case 'route':
      if (preferences.coordinates) return describeByName(level, shown.stage, shown.nudge);
      return t(shown.stage === 'box' ? 'hintBox' : 'hintRoute');
    case 'lost':
      if (shown.safeMoves === null) return t(shown.isCertain ? 'hintLevelUnsolvable' : 'hintNoneSolvable');
      return t('hintLost', { isCertain: shown.isCertain, moves: shown.safeMoves });
  }
}
