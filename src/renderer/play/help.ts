import {
  COMMAND_IDS,
  COMMANDS,
  type CommandId,
  isOffered,
  MENUS,
  type MenuName,
} from '../../shared/app/commands';
import { spellKeys } from '../../shared/app/keys';
import { desktop } from '../shell/desktop';
import { mode } from '../shell/modes';
import { preferences } from '../shell/preferences';
import { nameOf, shortcutOf, shortcutsOf } from '../shell/shortcuts';

export type Row = [name: string, shortcuts: string[]];
type Group = [heading: string, rows: Row[]];

const spell = (keys: string): string[] => [spellKeys(keys, desktop.platform)];
const arrows = (left: CommandId): string[] => [shortcutOf(left).replace('←', 'Arrows')];

function rowOf(id: CommandId): Row {
  const submenu = COMMANDS[id].menu?.[2];
  return [submenu ? `${submenu}: ${nameOf(id)}` : nameOf(id), shortcutsOf(id).slice(0, 2)];
}

function menuRows(isListed: (id: CommandId) => unknown, editing: Row[] = []): Group[] {
  return (Object.keys(MENUS) as MenuName[]).map((menu) => {
    const rows = COMMAND_IDS.filter((id) => COMMANDS[id].menu?.[0] === menu && isListed(id)).map(rowOf);
    return [MENUS[menu].replace('&', ''), menu === 'editor' ? [...rows, ...editing] : rows];
  });
}

/** Another game lists only what works in it. */
export function helpRows(): Group[] {
  const other = mode.value;
  if (!other?.gameRules) return sokobanRows();
  const playing: Row[] = [
    ['Choose a square', [...arrows('moveLeft'), ...arrows('runLeft')]],
    ['Play there', [shortcutOf('useCursor'), 'Space']],
    ['Pause the computer; let it go on', [shortcutOf('stop'), shortcutOf('useCursor')]],
  ];
  return [['Playing', playing], ...menuRows((id) => other.actions[id])];
}

/** Every command, under the name of its menu, after the input that no menu shows. */
function sokobanRows(): Group[] {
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
    ...menuRows((id) => isOffered(id, preferences.value), editing),
  ];
}
