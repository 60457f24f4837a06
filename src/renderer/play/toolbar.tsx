import {
  ChevronLeft,
  ChevronRight,
  FolderOpen,
  PanelRight,
  Printer,
  Redo2,
  SkipBack,
  Undo2,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { figure } from '../../shared/base/words';
import { levelCount, levelNumber, levelTitle, packTitle } from '../library/open-pack';
import { preferences } from '../shell/preferences';
import { CommandButton } from '../ui/button';
import { HintButton } from './hints/feature';

export function Toolbar(): JSX.Element {
  return (
    <header class="toolbar">
      <CommandButton id="previousLevel" icon={ChevronLeft} />
      <CommandButton id="nextLevel" icon={ChevronRight} />
      <LevelName />
      <CommandButton id="undo" icon={Undo2} />
      <CommandButton id="redo" icon={Redo2} />
      <CommandButton id="restart" icon={SkipBack} isSpare />
      <span class="divider" />
      <HintButton />
      <CommandButton id="open" icon={FolderOpen} text="Open" isSpare />
      <CommandButton id="print" icon={Printer} text="Print" isSpare />
      <span class="divider" />
      <PanelButton />
    </header>
  );
}

export function PanelButton(): JSX.Element {
  return <CommandButton id="togglePanel" icon={PanelRight} aria-pressed={preferences.value.panelVisible} />;
}

function LevelName(): JSX.Element {
  if (levelCount.value === 0) return <div class="level-name" />;
  return (
    <div class="level-name">
      <h1 title={levelTitle.value}>{levelTitle.value}</h1>
      <CommandButton
        id="goToLevel"
        text={`${figure(levelNumber.value)} of ${figure(levelCount.value)} · ${packTitle}`}
      />
    </div>
  );
}
