import { CircleAlert, CircleCheck, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Game } from '../../shared/sokoban/game';
import { figure } from '../../shared/words';
import { runCommand } from '../commands/run';
import { nameOf } from '../shortcuts';
import { currentGame, describeScore } from '../state/game';
import { dismissProblem, type Problem, problem } from '../state/messages';
import { levelCount, levelNumber, openedPack } from '../state/pack';
import { Button, CommandButton } from './buttons';

/** The strip above the board, which is kept free so that a banner neither covers the board nor moves it. */
export function Banner(): JSX.Element {
  const game = currentGame();
  const isFirstLevel = openedPack.value?.isBundled === true && levelNumber.value === 1;
  return (
    <div class="banners">
      {game?.isCompleted && <Completion outcome={describeScore(game) + describeLimit(game)} />}
      {problem.value && <ProblemBanner {...problem.value} />}
      {isFirstLevel && !game?.isCompleted && !problem.value && (
        <p class="welcome">Use the arrow keys to push each yellow box onto a pink goal.</p>
      )}
    </div>
  );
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
        <b>Completed</b> in {outcome}
      </p>
      {levelNumber.value < levelCount.value ? (
        <CommandButton key="next" id="nextLevel" text="Next level" look="primary" buttonRef={offer} />
      ) : (
        <CommandButton key="open" id="open" text="Open another pack" look="primary" buttonRef={offer} />
      )}
    </section>
  );
}

function describeLimit({ maxMoves, movesOverLimit }: Game): string {
  if (maxMoves === null) return '';
  return `, ${movesOverLimit > 0 ? `${figure(movesOverLimit)} over` : 'within'} the limit of ${figure(maxMoves)}`;
}

function ProblemBanner({ text, remedy }: Problem): JSX.Element {
  return (
    <div class="banner problem" role="alert">
      <CircleAlert aria-hidden="true" />
      <p>{text}</p>
      {remedy && (
        <Button
          text={nameOf(remedy)}
          look="outlined"
          onClick={() => {
            dismissProblem();
            runCommand(remedy);
          }}
        />
      )}
      <Button icon={X} name="Dismiss" onClick={dismissProblem} />
    </div>
  );
}
