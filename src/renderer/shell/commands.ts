import { computed, effect } from '@preact/signals';
import { COMMAND_IDS, COMMANDS, type CommandId, isOffered } from '../../shared/app/commands';
import { closeDialog } from '../state/dialog';
import { isForText, isTyping } from '../ui/focus';
import { desktop } from './desktop';
import { inTurn } from './input-queue';
import { say, takeProblemsAsSeen } from './messages';
import { type Action, type Actions, mode } from './modes';
import { finishBriefPlayback } from './playback';
import { preferences, setPreferences } from './preferences';

let playActions: Actions = {};

function actionFor(id: CommandId): Action | undefined {
  return (mode.value?.actions ?? playActions)[id];
}

export function isEnabled(id: CommandId): boolean {
  if (COMMANDS[id].toggles || COMMANDS[id].chooses) return true;
  const action = isOffered(id, preferences.value) ? actionFor(id) : undefined;
  return action !== undefined && (action.isEnabled?.() ?? true);
}

export function runCommand(id: CommandId): void {
  inTurn(() => {
    const { toggles, chooses } = COMMANDS[id];
    if (toggles) return setPreferences({ [toggles]: !preferences.value[toggles] });
    if (chooses) return setPreferences(chooses);
    finishBriefPlayback();
    if (!isEnabled(id)) return undefined;
    say('');
    takeProblemsAsSeen();
    return actionFor(id)?.run();
  });
}

/** Like a command, for input that has no entry in the table, such as a click on a square. */
export function act(task: () => unknown): void {
  inTurn(() => {
    finishBriefPlayback();
    say('');
    return task();
  });
}

/** Takes what each command does in play, and joins the commands to the native menu. */
export function connectCommands(actions: Actions): void {
  playActions = actions;
  desktop.on('command', (id) => {
    const { textEdit } = COMMANDS[id];
    if (textEdit && isForText(textEdit)) return void desktop.editText(textEdit);
    closeDialog();
    runCommand(id);
  });
  // As text, so that the menu hears of it only when it differs.
  const disabled = computed(() => COMMAND_IDS.filter(isDisabledInMenu).join());
  effect(() => void desktop.setDisabledCommands(disabled.value.split(',').filter(Boolean) as CommandId[]));
}

function isDisabledInMenu(id: CommandId): boolean {
  return !isEnabled(id) && !(isTyping.value && COMMANDS[id].textEdit);
}
