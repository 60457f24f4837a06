import { render } from 'preact';
import { EDITING_ENTRIES, recoverEdits } from './commands/editing';
import { acceptDroppedFiles } from './drop';
import { GAME_ENTRIES } from './games';
import { loading, receivePack, saving } from './library/open-pack';
import { narratePlay } from './play/board/narration';
import { watchForDeadlocks } from './play/deadlocks/deadlocks';
import { ACTIONS } from './play/mode';
import { watchForMeetings } from './play/reverse/reverse';
import { stopSolverWhenUnwanted } from './play/solver/solver';
import { adoptMerged, saveOnEveryChange, savingProblem } from './play/stored-session';
import { connectCommands } from './shell/commands';
import { desktop } from './shell/desktop';
import { App } from './shell/frame';
import { inTurn } from './shell/input-queue';
import { listenToKeys } from './shell/keyboard';
import { showProblem } from './shell/messages';
import { preferences } from './shell/preferences';
import { restoreSkin } from './skins/worn-skin';
import { announceMessages } from './state/announcement';
import { dropHintOnChange } from './state/hint';
import { logEntries, receiveLogEntry } from './state/log';
import { dropSelectionOnChange } from './state/selection';
import { watchForPauses } from './state/settled';
import { finishStarting, firstPack } from './state/starting';
import { returnLostFocus } from './ui/focus';
import { applyTheme } from './ui/theme';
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
