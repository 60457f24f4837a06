import type { JSX } from 'preact';
import { mode } from '../state/mode';
import { preferences } from '../state/preferences';
import { Dialogs } from './dialogs';
import { LogPanel } from './log-panel';
import { SafetyNet } from './safety-net';
import { SidePanel } from './side/side-panel';
import { Stage } from './stage';
import { Announcer } from './status-frame';
import { StatusLine } from './status-line';
import { Toolbar } from './toolbar';

const PLAY = { Toolbar, Workspace, StatusLine };

function Workspace(): JSX.Element {
  return (
    <>
      <Stage />
      {preferences.value.panelVisible && <SidePanel />}
    </>
  );
}

export function App(): JSX.Element {
  const parts = mode.value ?? PLAY;
  return (
    <SafetyNet>
      <parts.Toolbar />
      <div class="workspace">
        <parts.Workspace />
      </div>
      {preferences.value.logVisible && <LogPanel />}
      <parts.StatusLine />
      <Announcer />
      <Dialogs />
    </SafetyNet>
  );
}
