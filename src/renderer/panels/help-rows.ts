import {
  COMMAND_IDS,
  COMMANDS,
  type CommandId,
  isOffered,
  MENUS,
  type MenuName,
} from '../../shared/commands';
import { spellKeys } from '../../shared/keys';
import { desktop } from '../desktop';
import { nameOf, shortcutOf, shortcutsOf } from '../shortcuts';
import { preferences } from '../state/preferences';

export type Row = [name: string, shortcuts: string[]];

const spell = (keys: string): string[] => [spellKeys(keys, desktop.platform)];
const arrows = (left: CommandId): string[] => [shortcutOf(left).replace('←', 'Arrows')];

function rowOf(id: CommandId): Row {
  const submenu = COMMANDS[id].menu?.[2];
  return [submenu ? `${submenu}: ${nameOf(id)}` : nameOf(id), shortcutsOf(id).slice(0, 2)];
}

function rowsOf(menu: MenuName): Row[] {
  return COMMAND_IDS.filter((id) => COMMANDS[id].menu?.[0] === menu && isOffered(id, preferences.value)).map(
    rowOf,
  );
}

/** Every command, under the name of its menu, after the input that no menu shows. */
export function helpRows(): [heading: string, rows: Row[]][] {
  const moving: Row[] = [
    ['Move', arrows('moveLeft')],
    ['Run', arrows('runLeft')],
    ['Pull, in reverse play', arrows('pullLeft')],
    rowOf('useCursor'),
    rowOf('stop'),
  ];
  const mouse: Row[] = [
    ['Walk, or pick a box', ['Click']],
    ['Push a box', ['Drag']],
    ['Undo and redo', ['Wheel']],
    ['The same, by push', spell('Shift+Wheel')],
    ['Zoom; pan', [...spell('Ctrl+Wheel'), 'Drag']],
    ['Label; arrow', ['Right click', 'Right drag']],
  ];
  const editing: Row[] = [
    ['Paint', ['Enter', '# $ . @ * +']],
    ['Select', arrows('runLeft')],
    ['Move the selection', arrows('pullLeft')],
  ];
  return [
    ['Moving', moving],
    ['Mouse', mouse],
    ...(Object.keys(MENUS) as MenuName[]).map((menu): [string, Row[]] => [
      MENUS[menu].replace('&', ''),
      [...rowsOf(menu), ...(menu === 'editor' ? editing : [])],
    ]),
  ];
}
