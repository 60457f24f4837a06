import { CircleCheck } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { count, figure } from '../../../shared/base/words';
import type { Game } from '../../../shared/sokoban/game';
import { Banner } from '../../shell/notices';
import type { Appearance } from '../../ui/button';
import { boardHasKeys } from '../../ui/focus';
import type { SessionProps } from '../feature';

export function describeLength(moves: number, pushes: number): string {
  return `${count(moves, 'move')} and ${count(pushes, 'push', 'pushes')}`;
}

function describeOutcome({ moves, position, maxMoves, movesOverLimit }: Game): string {
  const score = describeLength(moves, position.pushes);
  if (maxMoves === null) return score;
  return `${score}, ${movesOverLimit > 0 ? `${figure(movesOverLimit)} over` : 'within'} the limit of ${figure(maxMoves)}`;
}

export function Completion({
  session,
  wayOn,
}: SessionProps & { wayOn(offer: Appearance): ComponentChildren }): JSX.Element {
  const offer = useRef<HTMLButtonElement>(null);
  // So that Enter takes the offer.
  useLayoutEffect(() => {
    if (boardHasKeys()) offer.current?.focus();
  }, []);

  return (
    <Banner name="Completed" icon={CircleCheck} tone="completed">
      <p>
        <b>Completed</b> in {describeOutcome(session.game)} <small>{session.solutions.standing}</small>
      </p>
      {wayOn({ look: 'primary', buttonRef: offer })}
    </Banner>
  );
}
