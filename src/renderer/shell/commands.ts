import { computed, effect } from '@preact/signals';
import type { CommandId } from '../../shared/app/commands';
import { COMMAND_IDS, COMMANDS, isOffered, labelOf } from '../../shared/app/commands';
import { keysOf, spellKeys } from '../../shared/app/keys';
import { isForText, isTyping } from '../ui/focus';
import { desktop, reportUnexpected } from './desktop';
import { closeDialog } from './dialog';
import { InputQueue } from './input-queue';
import { say, takeProblemsAsSeen } from './messages';
import type { Action } from './modes';
import { mode } from './modes';
import { preferences, setPreferences } from './preferences';

export const input = new InputQueue(reportUnexpected);

function actionFor(id: CommandId): Action | undefined {
  return isOffered(id, preferences.value) ? mode.value?.actions[id] : undefined;
}

export function isEnabled(id: CommandId): boolean {
  if (COMMANDS[id].toggles || COMMANDS[id].chooses) return true;
  const action = actionFor(id);
  return action !== undefined && (action.isEnabled?.() ?? true);
}

export function runCommand(id: CommandId): void {
  input.add(() => {
    const { toggles, chooses } = COMMANDS[id];
    if (toggles) return setPreferences({ [toggles]: !preferences.value[toggles] });
    if (chooses) return setPreferences(chooses);
    mode.value?.beforeInput?.();
    if (!isEnabled(id)) return undefined;
    say('');
    takeProblemsAsSeen();
    return actionFor(id)?.run();
  });
}

/** Like a command, for input that has no entry in the table, such as a click on a square. */
export function act(task: () => unknown): void {
  input.add(() => {
    mode.value?.beforeInput?.();
    say('');
    return task();
  });
}

export function shortcutsOf(id: CommandId): string[] {
  return keysOf(id, desktop.platform).map((keys) => spellKeys(keys, desktop.platform));
}

export function shortcutOf(id: CommandId): string {
  return shortcutsOf(id)[0] ?? '';
}

/** A command's label outside a menu. */
export function nameOf(id: CommandId): string {
  return labelOf(id).replace('…', '');
}

/** Joins the commands to the native menu. */
export function connectMenu(): void {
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
