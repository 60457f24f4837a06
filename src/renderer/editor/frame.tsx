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
import { columnName, rowName } from '../../shared/sokoban/coordinates';
import { StatusFrame } from '../panels/status-frame';
import { Problems } from '../shell/notices';
import { preferences } from '../shell/preferences';
import { CommandButton } from '../ui/button';
import { draft, edited, inspection, isUnsaved } from './draft';
import { EditorPanel } from './forms';
import { cursor } from './painting';
import { SketchCanvas } from './sketch-canvas';
import { Tools } from './tools';
import { verdictText } from './verdict';

function Heading({ detail }: { detail: string }): JSX.Element {
  return (
    <div class="level-name">
      <h1>{edited.value.title || 'Untitled'}</h1>
      <span class="detail">{detail}</span>
    </div>
  );
}

export function EditorToolbar(): JSX.Element {
  const { index, levels, header } = draft.value;
  return (
    <header class="toolbar">
      <CommandButton id="previousLevel" icon={ChevronLeft} />
      <CommandButton id="nextLevel" icon={ChevronRight} />
      <Heading
        detail={`Editing ${figure(index + 1)} of ${figure(levels.length)} · ${header.title}${isUnsaved.value ? ' · not saved' : ''}`}
      />
      <CommandButton id="undo" icon={Undo2} />
      <CommandButton id="redo" icon={Redo2} />
      <span class="divider" />
      <CommandButton id="tryLevel" icon={Play} text="Try" />
      <CommandButton id="save" icon={Save} text="Save" />
      <span class="divider" />
      <CommandButton id="closeEditor" text="Done" look="outlined" />
    </header>
  );
}

export function TrialToolbar(): JSX.Element {
  return (
    <header class="toolbar">
      <Heading detail="Trying it out; these moves are not kept" />
      <CommandButton id="undo" icon={Undo2} />
      <CommandButton id="redo" icon={Redo2} />
      <CommandButton id="restart" icon={SkipBack} />
      <span class="divider" />
      <CommandButton id="tryLevel" icon={Pencil} text="Back to the editor" look="outlined" />
    </header>
  );
}

export function EditorWorkspace(): JSX.Element {
  const { faults } = inspection.value;
  return (
    <>
      <main class="stage editor-stage">
        <Tools />
        <SketchCanvas />
        <div class="banners">
          <Problems />
          <p class="faults" aria-live="polite">
            {faults.length > 0 && <CircleAlert aria-hidden="true" />}
            {faults.join(' ')}
          </p>
        </div>
      </main>
      {preferences.value.panelVisible && <EditorPanel />}
    </>
  );
}

export function EditorStatusLine(): JSX.Element {
  const { picture, goalCount } = inspection.value;
  const [x, y] = cursor.value;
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
      <b>{verdictText.value}</b>
    </StatusFrame>
  );
}
