import { Lightbulb } from 'lucide-preact';
import { figure } from '../../../shared/base/words';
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
    const next = nextDegree(hints.shown);
    return (
      <Banner key="hint" name="Hint" icon={Lightbulb} onDismiss={() => hints.dismiss()}>
        <p>{describe(hints.shown, level)}</p>
        {next && <CommandButton id="hint" text={next} look="outlined" />}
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
    const next = nextDegree(session?.hints.shown ?? null);
    return <CommandButton id="hint" icon={Lightbulb} text={next ? `Hint: ${next.toLowerCase()}` : 'Hint'} />;
  },
};

/** What the next press will reveal or do. */
function nextDegree(shown: Hint | null): string | null {
  switch (shown?.stage) {
    case undefined:
      return 'Solvable?';
    case 'solvable':
      return 'Which box?';
    case 'box':
      return 'Where to?';
    case 'target':
      return 'Make the move';
    case 'unknown':
      return 'Search longer';
    case 'lost':
      return shown.safeMoves === null ? null : 'Go back';
    default:
      return null;
  }
}

function describe(shown: Hint, level: Level): string {
  switch (shown.stage) {
    case 'searching':
      return 'Not known yet: still searching.';
    case 'rewinding':
      return 'This position is lost. Looking for the last solvable one.';
    case 'unknown':
      return `Not known yet: the search stopped, because ${shown.cause}.`;
    case 'solvable':
      return 'This position is still solvable.';
    case 'box':
      return `Move the ringed box, at ${squareName(level, shown.nudge.box)}.`;
    case 'target':
      return `Bring the box at ${squareName(level, shown.nudge.box)} to ${squareName(level, shown.nudge.target)}.`;
    case 'lost':
      if (shown.safeMoves === null)
        return shown.isCertain
          ? 'This level cannot be solved at all.'
          : 'This position is lost; no solvable one was found before it.';
      return `This position is lost. It was ${shown.isCertain ? 'last' : 'still'} solvable ${shown.safeMoves === 0 ? 'at the start' : `after move ${figure(shown.safeMoves)}`}.`;
  }
}
