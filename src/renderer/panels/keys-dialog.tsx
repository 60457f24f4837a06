import type { JSX } from 'preact';
import { COMMAND_IDS, COMMANDS, type CommandId, isOffered, type MenuName } from '../../shared/commands';
import { spellKeys } from '../../shared/keys';
import { desktop } from '../desktop';
import { nameOf, shortcutOf, shortcutsOf } from '../shortcuts';
import { preferences } from '../state/preferences';
import { Dialog } from './dialog';

type Row = [name: string, shortcuts: string[]];

const spell = (keys: string): string[] => [spellKeys(keys, desktop.platform)];
const arrows = (left: CommandId): string[] => [shortcutOf(left).replace('←', 'Arrows')];
const rowOf = (id: CommandId): Row => [nameOf(id), shortcutsOf(id).slice(0, 2)];
const rowsOf = (...menus: MenuName[]): Row[] =>
  COMMAND_IDS.filter(
    (id) =>
      COMMANDS[id].keys &&
      isOffered(id, preferences.value) &&
      menus.some((menu) => menu === COMMANDS[id].menu?.[0]),
  ).map(rowOf);

const groups = (): Record<string, Row[]> => ({
  Moving: [
    ['Move', arrows('moveLeft')],
    ['Run', arrows('runLeft')],
    ['Pull, in reverse play', arrows('pullLeft')],
    rowOf('useCursor'),
    rowOf('stop'),
  ],
  Mouse: [
    ['Walk, or pick a box', ['Click']],
    ['Push a box', ['Drag']],
    ['Undo and redo', ['Wheel']],
    ['The same, by push', spell('Shift+Wheel')],
    ['Zoom; pan', [...spell('Ctrl+Wheel'), 'Drag']],
    ['Label; arrow', ['Right click', 'Right drag']],
  ],
  Edit: rowsOf('edit'),
  Level: rowsOf('level'),
  Tools: rowsOf('tools'),
  Editor: [
    ...rowsOf('editor'),
    ['Paint', ['Enter', '# $ . @ * +']],
    ['Select', arrows('runLeft')],
    ['Move the selection', arrows('pullLeft')],
  ],
  View: rowsOf('view'),
  'File and help': rowsOf('file', 'help'),
});

export function KeysDialog(): JSX.Element {
  return (
    <Dialog title="Keys and rules">
      <p class="rules">
        You are the red triangle. Push every yellow box onto a pink goal. You can push one box at a time,
        never two, and you cannot pull. Some levels have a limit on moves: you may go past it, but each extra
        move beeps.
      </p>
      <div class="keys">
        {Object.entries(groups()).map(([heading, rows]) => (
          <section key={heading}>
            <h3>{heading}</h3>
            <dl>
              {rows.map(([name, shortcuts]) => (
                <div key={name}>
                  <dt>{name}</dt>
                  <dd>
                    {shortcuts.map((shortcut) => (
                      <kbd key={shortcut}>{shortcut}</kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
