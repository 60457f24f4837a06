import type { JSX } from 'preact';
import { preferences } from '../state/preferences';
import { Dialogs } from './dialogs';
import { LogPanel } from './log-panel';
import { SafetyNet } from './safety-net';
import { Stage } from './stage';
import { StatusLine } from './status-line';
import { Toolbar } from './toolbar';

export function App(): JSX.Element {
  return (
    <SafetyNet>
      <Toolbar />
      <Stage />
      {preferences.value.logVisible && <LogPanel />}
      <StatusLine />
      <Dialogs />
    </SafetyNet>
  );
}
