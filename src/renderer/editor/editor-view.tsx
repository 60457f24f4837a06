import {
  ChevronLeft,
  ChevronRight,
  CircleAlert,
  Pencil,
  Play,
  Redo2,
  Save,
  SkipBack,
  Undo2,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { count, figure } from '../../shared/base/words';
import { columnName, rowName } from '../../shared/sokoban/grid';
import type { SessionProps } from '../play/feature';
import { PlayStatusLine, Stage } from '../play/stage';
import { CommandButton } from '../shell/command-button';
import { Frame, StatusFrame } from '../shell/frame';
import { Notices } from '../shell/notices';
import { EditorPanel } from './forms';
import type { EditorSession } from './session';
import { SketchCanvas } from './sketch-canvas';
import { Tools } from './tools';

interface EditorProps {
  session: EditorSession;
}

export function EditorView({ session }: EditorProps): JSX.Element {
  const { faults } = session.pack.inspection;
  return (
    <Frame
      toolbar={<Toolbar session={session} />}
      panel={<EditorPanel session={session} />}
      statusLine={<StatusLine session={session} />}
    >
      <main class="stage editor-stage">
        <Tools painting={session.painting} />
        <SketchCanvas session={session} />
        <Notices>
          <p class="faults">
            {faults.length > 0 && <CircleAlert aria-hidden="true" />}
            {faults.join(' ')}
          </p>
        </Notices>
      </main>
    </Frame>
  );
}

export function TrialView({ session }: SessionProps): JSX.Element {
  const toolbar = (
    <>
      <Heading title={session.entry.title} detail="Trying it out; these moves are not kept" />
      <CommandButton id="undo" icon={Undo2} />
      <CommandButton id="redo" icon={Redo2} />
      <CommandButton id="restart" icon={SkipBack} />
      <span class="divider" />
      <CommandButton id="tryLevel" icon={Pencil} text="Back to the editor" look="outlined" />
    </>
  );
  return (
    <Frame toolbar={toolbar} statusLine={<PlayStatusLine session={session} />}>
      <Stage
        session={session}
        wayOn={(offer) => <CommandButton id="tryLevel" text="Back to the editor" {...offer} />}
      />
    </Frame>
  );
}

function Heading({ title, detail }: { title: string; detail: string }): JSX.Element {
  return (
    <div class="level-name">
      <h1>{title || 'Untitled'}</h1>
      <span class="detail">{detail}</span>
    </div>
  );
}

function Toolbar({ session: { pack } }: EditorProps): JSX.Element {
  const { index, levels, header } = pack.draft;
  return (
    <>
      <CommandButton id="previousLevel" icon={ChevronLeft} />
      <CommandButton id="nextLevel" icon={ChevronRight} />
      <Heading
        title={pack.level.title}
        detail={`Editing ${figure(index + 1)} of ${figure(levels.length)} · ${header.title}${pack.isUnsaved ? ' · not saved' : ''}`}
      />
      <CommandButton id="undo" icon={Undo2} />
      <CommandButton id="redo" icon={Redo2} />
      <span class="divider" />
      <CommandButton id="tryLevel" icon={Play} text="Try" />
      <CommandButton id="save" icon={Save} text="Save" />
      <span class="divider" />
      <CommandButton id="closeEditor" text="Done" look="outlined" />
    </>
  );
}

function StatusLine({ session: { pack, painting, judge } }: EditorProps): JSX.Element {
  const { picture, goalCount } = pack.inspection;
  const [x, y] = painting.cursor;
  return (
    <StatusFrame hint="Drag to paint, right-drag to erase, or type # $ . @">
      <span>
        {columnName(x) + rowName(y)}{' '}
        <small>
          of {picture.width} x {picture.height}
        </small>
      </span>{' '}
      <span>
        {count(picture.boxCount, 'box', 'boxes')}, {count(goalCount, 'goal')}
      </span>{' '}
      <b>{judge.text}</b>
    </StatusFrame>
  );
}
