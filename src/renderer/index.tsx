import { render } from 'preact';
import { connectCommands } from './commands/run';
import { desktop } from './desktop';
import { acceptDroppedFiles } from './drop';
import { listenToKeys } from './keyboard';
import { App } from './panels/app';
import { watchForDeadlocks } from './state/deadlock';
import { watchForMeetings } from './state/join';
import { logEntries, receiveLogEntry } from './state/log';
import { showProblem } from './state/messages';
import { loading, receivePack } from './state/pack';
import { preferences } from './state/preferences';
import { saveOnEveryChange, savingProblem } from './state/progress';
import { dropSelectionOnChange } from './state/selection';
import { watchForPauses } from './state/settled';
import { catchUnexpectedErrors } from './unexpected-errors';

catchUnexpectedErrors();
desktop.on('logged', receiveLogEntry);
desktop.on('problem', showProblem);
desktop.on('packOpened', receivePack);
desktop.on('loading', (latest) => (loading.value = latest));
desktop.on('savingProblem', (text) => (savingProblem.value = text));
connectCommands();

const start = await desktop.ready();
preferences.value = start.preferences;
logEntries.value = [...start.log, ...logEntries.value];

render(<App />, document.body);
saveOnEveryChange();
watchForPauses();
watchForDeadlocks();
watchForMeetings();
dropSelectionOnChange();
listenToKeys();
acceptDroppedFiles();
