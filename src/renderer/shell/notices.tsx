import { CircleAlert, X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Loading } from '../../shared/app/bridge';
import { currentEntry, loading, saving, shownPack } from '../library/open-pack';
import { currentGame } from '../play/session';
import { bannerFor } from '../play/solutions/completion';
import { savingProblem } from '../play/stored-session';
import { Button } from '../ui/button';
import { runCommand } from './commands';
import { desktop } from './desktop';
import { dismissProblem, type Problem, problems } from './messages';
import { mode } from './modes';
import { nameOf } from './shortcuts';

/** At once. The others follow as these are dismissed. */
const MOST_PROBLEMS = 5;

/** The strip above the board. */
export function Banner(): JSX.Element {
  const game = currentGame();
  const banner = game && bannerFor(game);
  const isQuiet = !banner && !loading.value && problems.value.length === 0 && !savingProblem.value;
  // The packs that ship have a line of advice for a level, where other files have credits and dates.
  const advice = shownPack.value?.isBundled && !mode.value ? currentEntry.value?.notes : '';
  return (
    <div class="banners" aria-live="polite">
      {loading.value && <LoadingBanner {...loading.value} />}
      {banner}
      <Problems />
      {isQuiet && advice && <p class="welcome">{advice}</p>}
    </div>
  );
}

export function Problems(): JSX.Element {
  return (
    <>
      {saving.value && (
        <section class="banner" aria-label="Saving">
          <p>Saving {saving.value.name}</p>
          <progress value={saving.value.share} aria-label="Written so far" />
        </section>
      )}
      {problems.value.slice(0, MOST_PROBLEMS).map((problem) => (
        <ProblemBanner key={problem.text} {...problem} onDismiss={() => dismissProblem(problem)} />
      ))}
      {savingProblem.value && (
        <ProblemBanner
          text={savingProblem.value}
          remedy="backUpProgress"
          onDismiss={() => (savingProblem.value = null)}
        />
      )}
    </>
  );
}

function LoadingBanner({ name, share }: Loading): JSX.Element {
  return (
    <section class="banner" aria-label="Opening">
      <p>Opening {name}</p>
      <progress value={share} aria-label="Read so far" />
      <Button text="Cancel" look="outlined" onClick={() => desktop.cancelOpening()} />
    </section>
  );
}

function ProblemBanner({ text, remedy, onDismiss }: Problem & { onDismiss(): void }): JSX.Element {
  return (
    <div class="banner problem" role="alert">
      <CircleAlert aria-hidden="true" />
      <p>{text}</p>
      {remedy && (
        <Button
          text={nameOf(remedy)}
          look="outlined"
          onClick={() => {
            onDismiss();
            runCommand(remedy);
          }}
        />
      )}
      <Button icon={X} name="Dismiss" onClick={onDismiss} />
    </div>
  );
}
