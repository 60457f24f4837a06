import { Menu } from 'electron';
import { COMMAND_IDS, COMMANDS, type CommandId } from '../shared/commands';
import { tellWindow } from './events';
import { isChecked, menuTemplate } from './menu-template';
import { platform } from './platform';
import { settings } from './settings';

let disabled: readonly CommandId[] = [];

export function installMenu(): void {
  const template = menuTemplate({ platform, run: (id) => tellWindow('command', id) });
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  refreshMenu();
}

export function setDisabledCommands(ids: readonly CommandId[]): void {
  disabled = ids;
  refreshMenu();
}

export function refreshMenu(): void {
  for (const id of COMMAND_IDS) {
    const item = Menu.getApplicationMenu()?.getMenuItemById(id);
    if (!item) continue;
    item.enabled = !disabled.includes(id);
    const checked = isChecked(COMMANDS[id], settings());
    // Assigning anything to a radio item checks it.
    if (item.type === 'checkbox' || checked) item.checked = checked;
  }
}
