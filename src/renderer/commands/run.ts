import { computed, effect } from '@preact/signals';
import { COMMAND_IDS, COMMANDS, type CommandId, isOffered } from '../../shared/commands';
import { desktop } from '../desktop';
import { isForText, isTyping } from '../focus';
import { inTurn } from '../queue';
import { closeDialog } from '../state/dialog';
import { say } from '../state/messages';
import { finishBriefPlayback } from '../state/playback';
import { preferences, setPreferences } from '../state/preferences';
import { ACTIONS, type Action } from './actions';

const actions: Partial<Record<CommandId, Action>> = ACTIONS;

export function isEnabled(id: CommandId): boolean {
  return isOffered(id, preferences.value) && (actions[id]?.isEnabled?.() ?? true);
}

export function runCommand(id: CommandId): void {
  inTurn(() => {
    const { toggles, chooses } = COMMANDS[id];
    if (toggles) return setPreferences({ [toggles]: !preferences.value[toggles] });
    if (chooses) return setPreferences(chooses);
    finishBriefPlayback();
    if (!isEnabled(id)) return undefined;
    say('');
    return actions[id]?.run();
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

/** Joins the commands to the native menu. */
export function connectCommands(): void {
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
