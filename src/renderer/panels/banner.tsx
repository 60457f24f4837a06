import { CircleAlert, CircleCheck, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Loading } from '../../shared/bridge';
import type { Game } from '../../shared/sokoban/game';
import { count, figure } from '../../shared/words';
import { runCommand } from '../commands/run';
import { desktop } from '../desktop';
import { nameOf } from '../shortcuts';
import { currentGame } from '../state/game';
import { dismissProblem, type Problem, problem } from '../state/messages';
import { levelCount, levelNumber, loading, shownPack } from '../state/pack';
import { savingProblem } from '../state/progress';
import { standing } from '../state/solutions';
import { Button, CommandButton } from './buttons';

/** The strip above the board, which is kept free so that a banner neither covers the board nor moves it. */
export function Banner(): JSX.Element {
  const game = currentGame();
  const banners = [
    loading.value && <LoadingBanner key="loading" {...loading.value} />,
    game?.isCompleted && <Completion key="completion" outcome={describeOutcome(game)} />,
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

function describeOutcome({ moves, position, maxMoves, movesOverLimit }: Game): string {
  const score = `${count(moves, 'move')} and ${count(position.pushes, 'push', 'pushes')}`;
  if (maxMoves === null) return score;
  return `${score}, ${movesOverLimit > 0 ? `${figure(movesOverLimit)} over` : 'within'} the limit of ${figure(maxMoves)}`;
}

function Completion({ outcome }: { outcome: string }): JSX.Element {
  const offer = useRef<HTMLButtonElement>(null);
  // So that Enter takes the offer.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) offer.current?.focus();
  }, []);
  return (
    <section class="banner completed" aria-label="Completed">
      <CircleCheck aria-hidden="true" />
      <p>
        <b>Completed</b> in {outcome} <small>{standing.value}</small>
      </p>
      {levelNumber.value < levelCount.value ? (
        <CommandButton key="next" id="nextLevel" text="Next level" look="primary" buttonRef={offer} />
      ) : (
        <CommandButton key="open" id="open" text="Open another pack" look="primary" buttonRef={offer} />
      )}
    </section>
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
