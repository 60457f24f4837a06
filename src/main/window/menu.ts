import { Menu, type MenuItem } from 'electron';
import { COMMAND_IDS, COMMANDS, type CommandId, isOffered } from '../../shared/app/commands';
import { events } from '../ipc/events';
import { clearRecentPacks, onRecentPacksChanged, recentPacks } from '../library/known-packs';
import { packOpener } from '../library/open-pack';
import { settings } from '../settings/settings';
import { isChecked, menuTemplate } from './menu-template';
import { platform } from './platform';
import { onWindowClosed, showWindow } from './window';

/** The menu of macOS is there without a window too. These commands then open one. */
const NEED_NO_GAME: readonly CommandId[] = [
  'open',
  'openFolder',
  'showLibrary',
  'preferences',
  'showKeys',
  'about',
];

let disabled: readonly CommandId[] = [];
/** Those that are commands. */
let items: MenuItem[] = [];

export function installMenu(): void {
  buildMenu();
  onRecentPacksChanged(buildMenu);
  onWindowClosed(() => setDisabledCommands(COMMAND_IDS.filter((id) => !NEED_NO_GAME.includes(id))));
}

function buildMenu(): void {
  const template = menuTemplate({
    platform,
    recentPacks: recentPacks(),
    run(id) {
      showWindow();
      events.tell('command', id);
    },
    openRecent(source) {
      showWindow();
      void packOpener.open({ source });
    },
    clearRecent: clearRecentPacks,
  });
  const menu = Menu.buildFromTemplate(template);
  items = itemsIn(menu);
  Menu.setApplicationMenu(menu);
  refreshMenu();
}

function itemsIn(menu: Menu): MenuItem[] {
  return menu.items.flatMap((item) =>
    item.submenu ? itemsIn(item.submenu) : item.id in COMMANDS ? [item] : [],
  );
}

export function setDisabledCommands(ids: readonly CommandId[]): void {
  disabled = ids;
  refreshMenu();
}

export function refreshMenu(): void {
  for (const item of items) {
    const id = item.id as CommandId;
    item.visible = isOffered(id, settings.values);
    item.enabled = !disabled.includes(id);
    const checked = isChecked(COMMANDS[id], settings.values);
    // Assigning anything to a radio item checks it.
    if (item.type === 'checkbox' || checked) item.checked = checked;
  }
}
