import { COMMANDS } from '../../shared/app/commands';
import { commandForKey } from '../../shared/app/keys';
import { checkTyping, isForText } from '../ui/focus';
import { runCommand } from './commands';
import { desktop } from './desktop';
import { openDialog } from './dialog';

export function listenToKeys(): void {
  window.addEventListener('keydown', (event) => {
    const id = commandForKey(event, desktop.platform);
    if (!id || event.defaultPrevented || openDialog.value) return;
    const { textEdit, repeats } = COMMANDS[id];
    // Ctrl+arrow belongs to a field, where it goes by words.
    const isShortcut =
      ((event.ctrlKey || event.metaKey) && !event.key.startsWith('Arrow')) || /^F\d/.test(event.key);
    if (textEdit && isForText(textEdit)) return;
    if (!isShortcut && id !== 'stop' && (checkTyping() || isForControl(event))) return;
    // This also keeps the key from the menu, which on macOS would run the command again.
    event.preventDefault();
    if (!event.repeat || repeats) runCommand(id);
  });
}

/** Whether the control that has the focus has a use of its own for this key. */
function isForControl({ target, key }: KeyboardEvent): boolean {
  if (target instanceof HTMLButtonElement) return key === 'Enter' || key === ' ';
  return (
    target instanceof HTMLSelectElement ||
    (target instanceof HTMLInputElement && /^(Arrow|Page|Home|End)/.test(key))
  );
}
