import type { ComponentChildren, JSX } from 'preact';
import { figure } from '../../shared/base/words';
import { BoardCanvas } from '../canvas/board-canvas';
import { Confetti } from '../shell/celebration';
import { shortcutOf } from '../shell/commands';
import { StatusFrame } from '../shell/frame';
import { hasNotices, Notices } from '../shell/notices';
import type { Appearance } from '../ui/button';
import { BoardView } from './board/board-view';
import { listenToMouse } from './board/mouse';
import type { Overlay, SessionProps } from './feature';
import { FEATURES, firstOf } from './features';
import { Timeline } from './history/timeline';
import type { PlaySession } from './session';
import { Completion } from './solutions/completion';
import './play.css';

interface Props {
  session: PlaySession | null;
  /** Shown while there is no banner. */
  advice?: string;
  /** The button that a completed level offers. */
  wayOn(offer: Appearance): ComponentChildren;
  children?: ComponentChildren;
}

/** The board, with its banner above and its timeline below. */
export function Stage({ children, ...props }: Props): JSX.Element {
  const { session } = props;
  return (
    <main class="stage">
      <Banners {...props} />
      <BoardCanvas
        help={`Arrow keys move. ${shortcutOf('describe')} describes the position, ${shortcutOf('toggleCursor')} explores it square by square, and ${shortcutOf('showKeys')} lists the keys.`}
        subject={session}
        attach={(canvas, scope) => {
          if (!session) return null;
          listenToMouse(canvas, scope, session);
          const overlays = (): Overlay[] =>
            FEATURES.flatMap((feature) => feature.overlay?.(session) ?? []).reverse();
          return new BoardView(canvas, scope, session, overlays);
        }}
      />
      {session && <Timeline session={session} />}
      {children}
      {session && <LimitFlash session={session} />}
      <Confetti />
    </main>
  );
}

/** The one thing about the game that is most worth a banner, if any is. */
function Banners({ session, advice, wayOn }: Props): JSX.Element {
  const banner = session?.game.isCompleted ? (
    <Completion session={session} wayOn={wayOn} />
  ) : (
    session && firstOf((feature) => feature.banner?.(session))
  );
  return <Notices>{banner ?? (advice && !hasNotices.value && <p class="welcome">{advice}</p>)}</Notices>;
}

/** A new key makes a new element, which plays the animation again. */
function LimitFlash({ session: { limitAlarms } }: SessionProps): JSX.Element | null {
  return limitAlarms > 0 ? <div key={limitAlarms} class="limit-flash" /> : null;
}

export function PlayStatusLine({ session }: { session: PlaySession | null }): JSX.Element {
  const hint = session && (firstOf((feature) => feature.statusHint?.(session)) ?? turnedViewHint(session));
  return (
    <StatusFrame hint={hint ?? `${shortcutOf('showKeys')} shows the keys`}>
      {session && <Counts session={session} />}
    </StatusFrame>
  );
}

function turnedViewHint({ view }: PlaySession): string | null {
  return view.isTurned ? 'The view is turned; Copy and Paste follow the file' : null;
}

function Counts({ session: { game } }: SessionProps): JSX.Element {
  const { moves, maxMoves, movesOverLimit, position, level, isCompleted } = game;
  return (
    <>
      <span class={movesOverLimit > 0 ? 'over-limit' : undefined}>
        Moves <b>{figure(moves)}</b>
        {maxMoves !== null && <small> of at most {figure(maxMoves)}</small>}
        {movesOverLimit > 0 && <b> ({figure(movesOverLimit)} over)</b>}
      </span>{' '}
      <span>
        {game.isReverse ? 'Pulls' : 'Pushes'} <b>{figure(position.pushes)}</b>
      </span>{' '}
      <span>
        On goals <b>{figure(position.boxesOnGoals)}</b>
        <small> of {figure(level.boxCount)}</small>
      </span>{' '}
      {isCompleted && (
        <b class={movesOverLimit > 0 ? undefined : 'completed'}>
          Completed{maxMoves !== null && (movesOverLimit > 0 ? ' over the limit' : ' within the limit')}
        </b>
      )}
    </>
  );
}
