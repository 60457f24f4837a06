import { GitMerge, Rewind } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../../shared/messages/text';
import { countPushes } from '../../../shared/sokoban/direction';
import { homeShape, SMALLEST_DETAILED_TILE } from '../../../shared/sokoban/picture/pieces';
import { act } from '../../shell/commands';
import { Banner } from '../../shell/notices';
import { directionKeysOf } from '../../shell/shortcuts';
import { withBold } from '../../ui/bold';
import { Button } from '../../ui/button';
import type { PlayFeature, SessionProps } from '../feature';

export const REVERSE: PlayFeature = {
  actions: ({ reverse }) => ({ toggleReverse: { run: () => reverse.toggle() } }),

  stop({ reverse }) {
    const wasShown = reverse.joined !== null;
    reverse.dismissJoined();
    return wasShown;
  },

  chips: (session) => [
    session.isReverse && {
      icon: Rewind,
      text: t('chipReverse'),
      ending: t('reverseLeave'),
      end: () => session.turnTo(session.forward),
    },
  ],

  banner(session) {
    if (session.reverse.joined) return <Joined session={session} lurd={session.reverse.joined} />;
    return session.isReverse ? <HowToPull /> : null;
  },

  overlay({ isReverse, backward: { position } }) {
    if (!isReverse) return null;
    return ({ look, cornerAt, inView }) =>
      (look.tile >= SMALLEST_DETAILED_TILE ? inView('boxes') : [])
        .filter((square) => !position.boxes[square] && square !== position.player)
        .map((square) => homeShape(look, cornerAt(square)));
  },
};

function HowToPull(): JSX.Element {
  return (
    <Banner name={t('reverseBanner')} icon={Rewind}>
      <p>
        {withBold(t('reverseHowTo', { keys: directionKeysOf('pull')[0] ?? '' }))}{' '}
        <small class="aside">{t('reverseAim')}</small>
      </p>
    </Banner>
  );
}

function Joined({
  session: { reverse, lines, solutions },
  lurd,
}: SessionProps & { lurd: string }): JSX.Element {
  const length = t('movesAndPushes', { moves: lurd.length, pushes: countPushes(lurd) });
  const replay = (): void => {
    reverse.dismissJoined();
    act(() => lines.replaySolution(lurd, solutions.find(lurd)?.help ?? null));
  };
  return (
    <Banner
      name={t('joinedBanner')}
      icon={GitMerge}
      tone="completed"
      onDismiss={() => reverse.dismissJoined()}
    >
      <p>
        {withBold(t('linesMeetBanner', { length }))} <small class="aside">{t('joinedKept')}</small>
      </p>
      <Button text={t('joinedReplay')} look="primary" onClick={replay} />
    </Banner>
  );
}
