import type { JSX } from 'preact';
import { Dialogs } from '../panels/dialogs';
import { SafetyNet } from '../panels/safety-net';
import { Announcer } from '../panels/status-frame';
import { Stage } from '../play/stage';
import { StatusLine } from '../play/status-line';
import { Toolbar } from '../play/toolbar';
import { LogPanel } from './log-panel';
import { mode } from './modes';
import { preferences } from './preferences';
import { SidePanel } from './side-panel';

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
