import { computed, effect } from '@preact/signals';
import { COMMAND_IDS, COMMANDS, type CommandId } from '../../shared/commands';
import { desktop } from '../desktop';
import { checkTyping, isTyping } from '../focus';
import { closeDialog } from '../state/dialog';
import { preferences, setPreferences } from '../state/preferences';
import { ACTIONS, type Action } from './actions';

const actions: Partial<Record<CommandId, Action>> = ACTIONS;
/** Commands that came while one was waiting for the main process, such as End straight after Paste. */
const queued: CommandId[] = [];
let isWaiting = false;

export function isEnabled(id: CommandId): boolean {
  return actions[id]?.isEnabled?.() ?? true;
}

export function runCommand(id: CommandId): void {
  queued.push(id);
  runQueued();
}

/** Joins the commands to the native menu. */
export function connectCommands(): void {
  desktop.on('command', (id) => {
    const { textEdit } = COMMANDS[id];
    if (textEdit && checkTyping()) return void desktop.editText(textEdit);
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

function runQueued(): void {
  while (!isWaiting && queued.length > 0) {
    const outcome = perform(queued.shift() as CommandId);
    if (!(outcome instanceof Promise)) continue;
    isWaiting = true;
    void outcome.finally(() => {
      isWaiting = false;
      runQueued();
    });
  }
}

function perform(id: CommandId): unknown {
  const { toggles, chooses } = COMMANDS[id];
  if (toggles) return setPreferences({ [toggles]: !preferences.value[toggles] });
  if (chooses) return setPreferences(chooses);
  return isEnabled(id) ? actions[id]?.run() : undefined;
}
