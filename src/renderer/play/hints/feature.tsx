import { Lightbulb, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { figure } from '../../../shared/base/words';
import { squareName } from '../../../shared/sokoban/coordinates';
import type { Level } from '../../../shared/sokoban/level';
import { preferences } from '../../shell/preferences';
import { dropHint, type Hint, hint } from '../../state/hint';
import { openLevel } from '../../state/level';
import { Button, CommandButton } from '../../ui/button';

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

export function HintButton(): JSX.Element | null {
  if (!preferences.value.helpOffered) return null;
  const next = nextDegree(hint.value);
  return <CommandButton id="hint" icon={Lightbulb} text={next ? `Hint: ${next.toLowerCase()}` : 'Hint'} />;
}

export function HintBanner({ shown }: { shown: Hint }): JSX.Element {
  const next = nextDegree(shown);
  return (
    <section class="banner" aria-label="Hint">
      <Lightbulb aria-hidden="true" />
      <p>{openLevel.value && describe(shown, openLevel.value.level)}</p>
      {next && <CommandButton id="hint" text={next} look="outlined" />}
      <Button icon={X} name="Dismiss" onClick={dropHint} />
    </section>
  );
}
