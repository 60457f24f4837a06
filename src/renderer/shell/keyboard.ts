import { COMMANDS } from '../../shared/app/commands';
import { editsText, namesOf } from '../../shared/app/keys';
import { checkTyping, isForText } from '../ui/focus';
import { applies, runCommand } from './commands';
import { desktop } from './desktop';
import { openDialog } from './dialog';
import { keymap } from './shortcuts';

export function listenToKeys(): void {
  window.addEventListener('keydown', (event) => {
    const names = namesOf(event, desktop.platform);
    const id = keymap.value.commandFor(names);
    if (!id || event.defaultPrevented || openDialog.value) return;
    if (names.some(isForField) || isForControl(event)) return;
    // This also keeps the key from the menu, which on macOS would run the command again.
    event.preventDefault();
    // Only Sokoban has two ways to copy, and the expert's keys put LURD on Ctrl+C.
    if (!event.repeat || COMMANDS[id].repeats) runCommand(id === 'copyLurd' && !applies(id) ? 'copy' : id);
  });
}

/** For a mode that has a use of its own for keys that are free. */
export function isKeyTaken(event: KeyboardEvent): boolean {
  const id = keymap.value.commandFor(namesOf(event, desktop.platform));
  return id !== undefined && applies(id);
}

function isForField(keys: string): boolean {
  return /^Ctrl\+(C|Insert)$/.test(keys) ? isForText('copy') : checkTyping() && editsText(keys);
}

/** Whether the control that has the focus has a use of its own for this key. */
function isForControl({ target, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (((ctrlKey || metaKey) && !key.startsWith('Arrow')) || /^(Escape|F\d)/.test(key)) return false;
  if (target instanceof HTMLButtonElement) return key === 'Enter' || key === ' ';
  // A list that is closed leaves most keys to the game, so that it cannot trap a player who has strayed onto it.
  if (target instanceof HTMLSelectElement) return /^(ArrowUp|ArrowDown|Enter| )$/.test(key);
  return target instanceof HTMLInputElement && /^(Arrow|Page|Home|End)/.test(key);
}
