import { COMMANDS } from '../shared/commands';
import { commandForKey } from '../shared/keys';
import { runCommand } from './commands/run';
import { desktop } from './desktop';
import { checkTyping, isForText } from './focus';
import { openDialog } from './state/dialog';

export function listenToKeys(): void {
  window.addEventListener('keydown', (event) => {
    const id = commandForKey(event, desktop.platform);
    if (!id || event.defaultPrevented || openDialog.value) return;
    const { textEdit, repeats } = COMMANDS[id];
    const isShortcut = event.ctrlKey || event.metaKey || /^F\d/.test(event.key);
    if (textEdit && isForText(textEdit)) return;
    const isInField = checkTyping() || event.target instanceof HTMLSelectElement;
    if (isInField && !isShortcut && id !== 'stop') return;
    // This also keeps the key from the menu, which on macOS would run the command again.
    event.preventDefault();
    if (!event.repeat || repeats) runCommand(id);
  });
}
