import { isOffered } from '../../shared/app/commands';
import { spellKeys } from '../../shared/app/keys';
import { desktop } from '../shell/desktop';
import { arrowsFor, helpRowOf, menuHelp } from '../shell/help-dialog';
import type { HelpRow, Mode } from '../shell/modes';
import { preferences } from '../shell/preferences';
import { skin } from '../skins/worn-skin';

/** Every command, under the name of its menu, after the input that no menu shows. */
export function sokobanHelp(): ReturnType<Mode['help']> {
  const spell = (keys: string): string[] => [spellKeys(keys, desktop.platform)];
  const moving: HelpRow[] = [
    ['Move', [arrowsFor('moveLeft')]],
    ['Run', [arrowsFor('runLeft')]],
    ['Pull, in reverse play', [arrowsFor('pullLeft')]],
    helpRowOf('useCursor'),
    helpRowOf('stop'),
  ];
  const mouse: HelpRow[] = [
    ['Walk, or pick a box', ['Click']],
    ['Push a box', ['Drag']],
    ['Undo and redo', ['Wheel']],
    ['The same, by push', spell('Shift+Wheel')],
    ['Zoom; pan', [...spell('Ctrl+Wheel'), 'Drag']],
    ['Label; arrow', ['Right click', 'Right drag']],
  ];

  const editor: HelpRow[] = [
    ['Paint', ['Enter', '# $ . @ * +']],
    ['Select', [arrowsFor('runLeft')]],
    ['Move the selection', [arrowsFor('pullLeft')]],
  ];
  const commands = menuHelp((id) => isOffered(id, preferences.value), { editor });
  return { rules: sokobanRules(), groups: [['Moving', moving], ['Mouse', mouse], ...commands] };
}

function sokobanRules(): string {
  const aim = skin.value
    ? 'Push every box onto a goal.'
    : 'You are the red triangle. Push every yellow box onto a pink goal.';
  return `${aim} You can push one box at a time, never two, and you cannot pull. Some levels have a limit on moves: you may go past it, but each extra move beeps.`;
}
