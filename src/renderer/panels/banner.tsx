import { CircleAlert, X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Loading } from '../../shared/bridge';
import { runCommand } from '../commands/run';
import { desktop } from '../desktop';
import { nameOf } from '../shortcuts';
import { currentGame } from '../state/game';
import { dismissProblem, type Problem, problem } from '../state/messages';
import { levelNumber, loading, shownPack } from '../state/pack';
import { savingProblem } from '../state/progress';
import { Button } from './buttons';
import { bannerFor } from './game-banners';

/** The strip above the board. */
export function Banner(): JSX.Element {
  const game = currentGame();
  const banners = [
    loading.value && <LoadingBanner key="loading" {...loading.value} />,
    game && bannerFor(game),
    problem.value && <ProblemBanner key="problem" {...problem.value} onDismiss={dismissProblem} />,
    savingProblem.value && (
      <ProblemBanner
        key="saving"
        text={savingProblem.value}
        remedy="backUpProgress"
        onDismiss={() => (savingProblem.value = null)}
      />
    ),
  ].filter(Boolean);
  const isFirstLevel = shownPack.value?.isFirstPack === true && levelNumber.value === 1;
  return (
    <div class="banners">
      {banners}
      {isFirstLevel && banners.length === 0 && (
        <p class="welcome">Use the arrow keys to push each yellow box onto a pink goal.</p>
      )}
    </div>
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
