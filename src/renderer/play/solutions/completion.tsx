import { CircleCheck, GitMerge, Rewind, TriangleAlert, X } from 'lucide-preact';
import type { JSX, Ref } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { count, figure } from '../../../shared/base/words';
import { SHIPPED_PACKS } from '../../../shared/packs/bundled-packs';
import { explainDeadlock } from '../../../shared/sokoban/deadlocks/deadlock';
import { countPushes } from '../../../shared/sokoban/direction';
import type { Game } from '../../../shared/sokoban/game';
import { replaySolution } from '../../commands/replay';
import { levelCount, levelNumber, shownPack } from '../../library/open-pack';
import { act } from '../../shell/commands';
import { desktop } from '../../shell/desktop';
import { mode } from '../../shell/modes';
import { shortcutOf } from '../../shell/shortcuts';
import { hint } from '../../state/hint';
import { Button, CommandButton } from '../../ui/button';
import { boardHasKeys } from '../../ui/focus';
import { deadlock } from '../deadlocks/deadlocks';
import { HintBanner } from '../hints/feature';
import { joined } from '../reverse/reverse';
import { solutions, standing } from './solutions';

/** The one thing about the game that is most worth a banner, if any is. */
export function bannerFor(game: Game): JSX.Element | null {
  if (game.isCompleted) return <Completion key="completion" outcome={describeOutcome(game)} />;
  if (joined.value) return <Joined key="joined" lurd={joined.value} />;
  if (hint.value) return <HintBanner key="hint" shown={hint.value} />;
  if (game.isReverse) return <Reverse key="reverse" />;
  return (
    deadlock.value && (
      <Lost key="lost" reason={explainDeadlock(deadlock.value)} canGoBack={game.position.pushes > 0} />
    )
  );
}

function describeLength(moves: number, pushes: number): string {
  return `${count(moves, 'move')} and ${count(pushes, 'push', 'pushes')}`;
}

function describeOutcome({ moves, position, maxMoves, movesOverLimit }: Game): string {
  const score = describeLength(moves, position.pushes);
  if (maxMoves === null) return score;
  return `${score}, ${movesOverLimit > 0 ? `${figure(movesOverLimit)} over` : 'within'} the limit of ${figure(maxMoves)}`;
}

function Completion({ outcome }: { outcome: string }): JSX.Element {
  const offer = useRef<HTMLButtonElement>(null);
  // So that Enter takes the offer.
  useLayoutEffect(() => {
    if (boardHasKeys()) offer.current?.focus();
  }, []);
  return (
    <section class="banner completed" aria-label="Completed">
      <CircleCheck aria-hidden="true" />
      <p>
        <b>Completed</b> in {outcome} <small>{standing.value}</small>
      </p>
      <WayOn buttonRef={offer} />
    </section>
  );
}

function WayOn({ buttonRef }: { buttonRef: Ref<HTMLButtonElement> }): JSX.Element {
  const offer = { look: 'primary', buttonRef } as const;
  if (mode.value) return <CommandButton key="back" id="tryLevel" text="Back to the editor" {...offer} />;
  if (levelNumber.value < levelCount.value)
    return <CommandButton key="next" id="nextLevel" text="Next level" {...offer} />;
  const place = SHIPPED_PACKS.findIndex(({ source }) => source === shownPack.value?.source);
  const next = place >= 0 && SHIPPED_PACKS[place + 1];
  if (!next) return <CommandButton key="open" id="open" text="Open another pack" {...offer} />;
  return <Button text={`On to ${next.title}`} onClick={() => desktop.openPack(next.source)} {...offer} />;
}

function Lost({ reason, canGoBack }: { reason: string; canGoBack: boolean }): JSX.Element {
  return (
    <section class="banner problem" aria-label="Deadlock">
      <TriangleAlert aria-hidden="true" />
      <p>{reason}</p>
      {canGoBack && (
        <CommandButton id="backOut" text={`Go back (${shortcutOf('backOut')})`} look="outlined" />
      )}
    </section>
  );
}

function Reverse(): JSX.Element {
  return (
    <section class="banner" aria-label="Reverse play">
      <Rewind aria-hidden="true" />
      <p>
        <b>Reverse play:</b> click a box, or pull it with {shortcutOf('pullLeft').replace('←', 'arrow')}{' '}
        <small class="aside">Meet any position of a forward line to make a solution</small>
      </p>
      <CommandButton id="toggleReverse" text="Play forwards" look="outlined" />
    </section>
  );
}

function Joined({ lurd }: { lurd: string }): JSX.Element {
  const dismiss = (): void => {
    joined.value = null;
  };
  const replay = (): void => {
    dismiss();
    act(() => replaySolution(lurd, solutions.value.find((solution) => solution.lurd === lurd)?.help ?? null));
  };
  return (
    <section class="banner completed" aria-label="Joined">
      <GitMerge aria-hidden="true" />
      <p>
        <b>The lines meet:</b> a solution in {describeLength(lurd.length, countPushes(lurd))}{' '}
        <small class="aside">It is checked, and kept under Solutions</small>
      </p>
      <Button text="Replay it" look="primary" onClick={replay} />
      <Button icon={X} name="Dismiss" onClick={dismiss} />
    </section>
  );
}
