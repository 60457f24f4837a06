import { CircleCheck } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../shared/messages/text';
import type { Game } from '../../../shared/sokoban/game';
import { Banner } from '../../shell/notices';
import { withBold } from '../../ui/bold';
import type { Appearance } from '../../ui/button';
import { boardHasKeys } from '../../ui/focus';
import type { SessionProps } from '../feature';

function describeOutcome({ moves, position, maxMoves: limit, movesOverLimit: over }: Game): string {
  const length = t('movesAndPushes', { moves, pushes: position.pushes });
  return limit === null ? t('completedIn', { length }) : t('completedWithLimit', { length, over, limit });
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
    <Banner name={t('completedBanner')} icon={CircleCheck} tone="completed">
      <p>
        {withBold(describeOutcome(session.game))} <small>{session.solutions.standing}</small>
      </p>
      {wayOn({ look: 'primary', buttonRef: offer })}
    </Banner>
  );
}
