import { app, Menu } from 'electron';
import { applyTheme } from './appearance';
import { listenForLaunches, serveLaunches } from './launches';
import { lockDown } from './lockdown';
import { installMenu } from './menu';
import { registerSchemes, servePages } from './pages';
import { platform } from './platform';
import { guardQuitting } from './quitting';
import { answerRequests } from './requests';
import { loadSettings } from './settings';
import { abortStart, catchUnexpectedErrors } from './unexpected-errors';

function start(): void {
  lockDown();
  servePages();
  answerRequests();
  loadSettings();
  applyTheme();
  guardQuitting();
  serveLaunches();
  // While the window's process is starting.
  installMenu();
}

/** A few short notes are not worth the memory of a process of their own. */
function playSoundInThisProcess(): void {
  const others = app.commandLine.getSwitchValue('disable-features');
  app.commandLine.appendSwitch(
    'disable-features',
    [others, 'AudioServiceOutOfProcess'].filter(Boolean).join(),
  );
}

if (listenForLaunches()) {
  catchUnexpectedErrors();
  registerSchemes();
  // Otherwise Electron builds a menu of its own first.
  Menu.setApplicationMenu(null);
  playSoundInThisProcess();
  // On macOS an app outlives its windows.
  app.on('window-all-closed', () => platform === 'mac' || app.quit());
  app.whenReady().then(start).catch(abortStart);
} else {
  app.quit();
}
