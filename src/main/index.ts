import { app } from 'electron';
import { applyTheme } from './appearance';
import { listenForLaunches, serveLaunches } from './launches';
import { lockDown } from './lockdown';
import { installMenu } from './menu';
import { registerScheme, servePages } from './pages';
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
  installMenu();
  serveLaunches();
}

if (listenForLaunches()) {
  catchUnexpectedErrors();
  registerScheme();
  // On macOS an app outlives its windows.
  app.on('window-all-closed', () => platform === 'mac' || app.quit());
  app.whenReady().then(start).catch(abortStart);
} else {
  app.quit();
}
