import { app } from 'electron';
import { parseLaunchArguments } from './launch-arguments';
import { lockDown } from './lockdown';
import { installMenu } from './menu';
import { openAtStart } from './packs';
import { registerScheme, servePages } from './pages';
import { answerRequests } from './requests';
import { loadSettings } from './settings';
import { createWindow } from './window';

registerScheme();

void app.whenReady().then(async () => {
  lockDown();
  servePages();
  answerRequests();
  loadSettings();
  installMenu();
  createWindow().on('closed', () => app.quit());
  await openAtStart(parseLaunchArguments(process.argv.slice(1), process.defaultApp === true));
});
