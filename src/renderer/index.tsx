import { render } from 'preact';
import { connectCommands } from './commands/run';
import { desktop } from './desktop';
import { acceptDroppedFiles } from './drop';
import { listenToKeys } from './keyboard';
import { App } from './panels/app';
import { logEntries, receiveLogEntry } from './state/log';
import { showProblem } from './state/messages';
import { showPack } from './state/pack';
import { preferences } from './state/preferences';
import { catchUnexpectedErrors } from './unexpected-errors';

catchUnexpectedErrors();
desktop.on('logged', receiveLogEntry);
desktop.on('problem', showProblem);
desktop.on('packOpened', showPack);
connectCommands();

const start = await desktop.ready();
preferences.value = start.preferences;
logEntries.value = [...start.log, ...logEntries.value];

render(<App />, document.body);
listenToKeys();
acceptDroppedFiles();
