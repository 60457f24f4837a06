import { render } from 'preact';
import { ACTIONS } from './commands/actions';
import { EDITING_ENTRIES, recoverEdits } from './commands/editing';
import { connectCommands } from './commands/run';
import { restoreSkin } from './commands/skins';
import { desktop } from './desktop';
import { acceptDroppedFiles } from './drop';
import { returnLostFocus } from './focus';
import { GAME_ENTRIES } from './games';
import { listenToKeys } from './keyboard';
import { App } from './panels/app';
import { inTurn } from './queue';
import { announceMessages } from './state/announcement';
import { watchForDeadlocks } from './state/deadlock';
import { dropHintOnChange } from './state/hint';
import { watchForMeetings } from './state/join';
import { logEntries, receiveLogEntry } from './state/log';
import { showProblem } from './state/messages';
import { narratePlay } from './state/narration';
import { loading, receivePack, saving } from './state/pack';
import { preferences } from './state/preferences';
import { adoptMerged, saveOnEveryChange, savingProblem } from './state/progress';
import { dropSelectionOnChange } from './state/selection';
import { watchForPauses } from './state/settled';
import { stopSolverWhenUnwanted } from './state/solver';
import { finishStarting, firstPack } from './state/starting';
import { applyTheme } from './state/theme';
import { catchUnexpectedErrors } from './unexpected-errors';

catchUnexpectedErrors();
desktop.on('logged', receiveLogEntry);
desktop.on('problem', showProblem);
desktop.on('packOpened', receivePack);
desktop.on('loading', (latest) => (loading.value = latest));
desktop.on('saving', (latest) => (saving.value = latest));
desktop.on('savingProblem', (text) => (savingProblem.value = text));
desktop.on('progressMerged', adoptMerged);
connectCommands({ ...ACTIONS, ...EDITING_ENTRIES, ...GAME_ENTRIES });

void start();

/** Not at the top level: a part that is loaded on the way imports this file, and would wait for it for ever. */
async function start(): Promise<void> {
  const given = await desktop.ready();
  preferences.value = given.preferences;
  logEntries.value = [...given.log, ...logEntries.value];

  applyTheme();
  if (given.skin) await restoreSkin(given.skin);
  await firstPack();
  render(<App />, document.body);
  finishStarting();
  returnLostFocus();
  announceMessages();
  narratePlay();
  saveOnEveryChange();
  watchForPauses();
  watchForDeadlocks();
  watchForMeetings();
  dropSelectionOnChange();
  dropHintOnChange();
  stopSolverWhenUnwanted();
  listenToKeys();
  acceptDroppedFiles();
  if (given.hasUnsavedDraft) inTurn(recoverEdits);
}
