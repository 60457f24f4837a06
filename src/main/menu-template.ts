import type { MenuItemConstructorOptions as Item } from 'electron';
import { COMMAND_IDS, COMMANDS, type Command, type CommandId, type MenuName } from '../shared/commands';
import { keysOf, type Platform } from '../shared/keys';
import type { Preferences } from '../shared/preferences';

export interface MenuContext {
  platform: Platform;
  run(id: CommandId): void;
}

const SEPARATOR: Item = { type: 'separator' };

export function menuTemplate(context: MenuContext): Item[] {
  const isMac = context.platform === 'mac';
  return [
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    { label: '&File', submenu: [...itemsOf('file', context), SEPARATOR, { role: isMac ? 'close' : 'quit' }] },
    { label: '&Edit', submenu: itemsOf('edit', context) },
    { label: '&Level', submenu: itemsOf('level', context) },
    { label: '&View', submenu: itemsOf('view', context) },
    { label: '&Help', role: 'help', submenu: itemsOf('help', context) },
  ];
}

export function isChecked({ toggles, chooses }: Command, preferences: Preferences): boolean {
  if (toggles) return preferences[toggles];
  return Object.entries(chooses ?? {}).some(
    ([name, value]) => preferences[name as keyof Preferences] === value,
  );
}

function itemsOf(name: MenuName, context: MenuContext): Item[] {
  const items: Item[] = [];
  const submenus = new Map<string, Item[]>();
  let lastSection: number | undefined;
  for (const id of COMMAND_IDS) {
    const [menu, section, submenuLabel] = COMMANDS[id].menu ?? [];
    if (menu !== name) continue;
    if (lastSection !== undefined && section !== lastSection) items.push(SEPARATOR);
    lastSection = section;
    if (submenuLabel && !submenus.has(submenuLabel)) {
      const submenu: Item[] = [];
      submenus.set(submenuLabel, submenu);
      items.push({ label: submenuLabel, submenu });
    }
    (submenus.get(submenuLabel ?? '') ?? items).push(itemFor(id, context));
  }
  return items;
}

function itemFor(id: CommandId, { platform, run }: MenuContext): Item {
  const { label, toggles, chooses } = COMMANDS[id];
  return {
    id,
    label,
    type: toggles ? 'checkbox' : chooses ? 'radio' : 'normal',
    accelerator: keysOf(id, platform)[0]?.replace('Ctrl', 'CmdOrCtrl'),
    // The page owns every key, and the menu only shows it: Ctrl+C and Ctrl+V never reach a menu.
    registerAccelerator: false,
    click: () => run(id),
  };
}
