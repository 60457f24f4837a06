import type { MenuItemConstructorOptions as Item } from 'electron';
import {
  COMMAND_IDS,
  COMMANDS,
  type Command,
  type CommandId,
  labelOf,
  MENUS,
  type MenuName,
} from '../../shared/app/commands';
import { keysOf, type Platform } from '../../shared/app/keys';
import type { Preferences } from '../../shared/app/preferences';
import { PRODUCT_NAME } from '../../shared/base/words';
import { t, textOf } from '../../shared/messages/text';
import { BUNDLED, SHIPPED_PACKS } from '../../shared/packs/bundled-packs';
import type { RecentPack } from '../library/recent-list';

export interface MenuContext {
  platform: Platform;
  recentPacks: readonly RecentPack[];
  run(id: CommandId): void;
  openRecent(source: string): void;
  clearRecent(): void;
}

const SEPARATOR: Item = { type: 'separator' };
/** On macOS. */
const IN_APP_MENU: readonly CommandId[] = ['about', 'preferences'];

export function menuTemplate(context: MenuContext): Item[] {
  const isMac = context.platform === 'mac';
  const onMac = (...items: Item[]): Item[] => (isMac ? items : []);
  const file = itemsOf('file', context);
  const edit = itemsOf('edit', context);
  const placeOf = (items: Item[], id: CommandId): number => items.findIndex((item) => item.id === id);
  file.splice(placeOf(file, 'openFolder') + 1, 0, shippedMenu(context), recentMenu(context));
  // On macOS a text field has only those shortcuts that a menu has.
  edit.splice(placeOf(edit, 'copy'), 0, ...onMac({ role: 'cut' }));
  return [
    ...onMac(appMenu(context)),
    { label: textOf(MENUS.file), submenu: [...file, SEPARATOR, { role: isMac ? 'close' : 'quit' }] },
    { label: textOf(MENUS.edit), submenu: [...edit, ...onMac(SEPARATOR, { role: 'selectAll' })] },
    { label: textOf(MENUS.level), submenu: itemsOf('level', context) },
    { label: textOf(MENUS.tools), submenu: itemsOf('tools', context) },
    { label: textOf(MENUS.editor), submenu: itemsOf('editor', context) },
    {
      label: textOf(MENUS.view),
      submenu: [...itemsOf('view', context), SEPARATOR, { role: 'togglefullscreen' }],
    },
    { label: textOf(MENUS.games), submenu: itemsOf('games', context) },
    ...onMac({ role: 'windowMenu' }),
    { label: textOf(MENUS.help), role: 'help', submenu: itemsOf('help', context) },
  ];
}

function appMenu(context: MenuContext): Item {
  return {
    label: PRODUCT_NAME,
    submenu: [
      ...IN_APP_MENU.flatMap((id) => [itemFor(id, context), SEPARATOR]),
      { role: 'services' },
      SEPARATOR,
      { role: 'hide' },
      { role: 'hideOthers' },
      { role: 'unhide' },
      SEPARATOR,
      { role: 'quit' },
    ],
  };
}

function shippedMenu({ openRecent }: MenuContext): Item {
  const submenu = SHIPPED_PACKS.map(
    ({ source, title }): Item => ({ id: source, label: title, click: () => openRecent(source) }),
  );
  return { label: t('menuOpenShipped'), submenu };
}

function recentMenu({ platform, recentPacks, openRecent, clearRecent }: MenuContext): Item {
  const items = recentPacks.map(({ source, title }, index): Item => {
    const hasNamesake = recentPacks.some((other) => other.title === title && other.source !== source);
    const text = hasNamesake && !source.startsWith(BUNDLED) ? `${title} – ${source}` : title;
    // A single ampersand would vanish and underline the next letter.
    const label = text.replace(/\s+/g, ' ').replaceAll('&', '&&');
    return { id: `recent-${index + 1}`, label, click: () => openRecent(source) };
  });
  const clear = {
    id: 'clearRecent',
    label: t(platform === 'mac' ? 'menuClearRecentOnMac' : 'menuClearRecent'),
    click: clearRecent,
  };
  return { id: 'recent', label: t('menuOpenRecent'), submenu: [...items, SEPARATOR, clear] };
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
    const [menu, section, submenuName] = COMMANDS[id].menu ?? [];
    const submenuLabel = submenuName && textOf(submenuName);
    if (menu !== name || (context.platform === 'mac' && IN_APP_MENU.includes(id))) continue;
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
  const { toggles, chooses } = COMMANDS[id];
  return {
    id,
    label: labelOf(id),
    type: toggles ? 'checkbox' : chooses ? 'radio' : 'normal',
    accelerator: keysOf(id, platform)[0]?.replace('Ctrl', 'CmdOrCtrl'),
    // The page owns every key, and the menu only shows it: Ctrl+C and Ctrl+V never reach a menu.
    registerAccelerator: false,
    click: () => run(id),
  };
}
