import type { JSX } from 'preact';
import { preferences } from '../state/preferences';
import { Dialogs } from './dialogs';
import { LogPanel } from './log-panel';
import { SafetyNet } from './safety-net';
import { SidePanel } from './side/side-panel';
import { Stage } from './stage';
import { StatusLine } from './status-line';
import { Toolbar } from './toolbar';

export function App(): JSX.Element {
  return (
    <SafetyNet>
      <Toolbar />
      <div class="workspace">
        <Stage />
        {preferences.value.panelVisible && <SidePanel />}
      </div>
      {preferences.value.logVisible && <LogPanel />}
      <StatusLine />
      <Dialogs />
    </SafetyNet>
  );
}
