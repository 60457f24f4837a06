import { ChevronLeft, Printer, Redo2, RotateCcw, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { describeState } from '../../shared/games/two-player/speech';
import { StatusFrame } from '../panels/status-frame';
import { PanelButton } from '../play/toolbar';
import { Confetti } from '../shell/celebration';
import type { Mode } from '../shell/modes';
import { Problems } from '../shell/notices';
import { isPlayingBack } from '../shell/playback';
import { preferences } from '../shell/preferences';
import { shortcutOf } from '../shell/shortcuts';
import { CommandButton } from '../ui/button';
import { MatchPanel } from './match-panel';
import type { Session } from './session';
import { Table } from './table';

export function frameFor(session: Session): Pick<Mode, 'Toolbar' | 'Workspace' | 'StatusLine'> {
  return {
    Toolbar: () => <Toolbar title={session.game.title} />,
    Workspace: () => <Workspace session={session} />,
    StatusLine: () => <StatusLine session={session} />,
  };
}

function Toolbar({ title }: { title: string }): JSX.Element {
  return (
    <header class="toolbar">
      <CommandButton id="playSokoban" icon={ChevronLeft} text="Sokoban" />
      <span class="divider" />
      <div class="level-name">
        <h1>{title}</h1>
      </div>
      <CommandButton id="undo" icon={Undo2} />
      <CommandButton id="redo" icon={Redo2} />
      <span class="divider" />
      <CommandButton id="newGame" icon={RotateCcw} text="New game" />
      <CommandButton id="print" icon={Printer} text="Print" isSpare />
      <span class="divider" />
      <PanelButton />
    </header>
  );
}

function Workspace({ session }: { session: Session }): JSX.Element {
  return (
    <>
      <main class="stage match-stage">
        <div class="banners">
          <Problems />
        </div>
        <Table session={session} />
        <Confetti />
      </main>
      {preferences.value.panelVisible && <MatchPanel session={session} />}
    </>
  );
}

function hintFor(session: Session): string {
  if (isPlayingBack.value) return `${shortcutOf('redoAll')} finishes, ${shortcutOf('stop')} stops`;
  if (session.match.table.ending) return `${shortcutOf('newGame')} starts a new game`;
  if (session.isPersonsTurn) return `${shortcutOf('showKeys')} shows the rules`;
  return session.isPaused.value
    ? `${shortcutOf('useCursor')} lets it go on`
    : `${shortcutOf('stop')} pauses it`;
}

function StatusLine({ session }: { session: Session }): JSX.Element {
  const { game, match, players, isPaused } = session;
  return (
    <StatusFrame hint={hintFor(session)}>
      <span>
        Moves <b>{match.moves.length}</b>
      </span>{' '}
      <b>{isPlayingBack.value ? 'Pasting' : describeState(game, match, players.value, isPaused.value)}</b>
    </StatusFrame>
  );
}
