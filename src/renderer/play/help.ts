import { isOffered } from '../../shared/app/commands';
import { spellKeys } from '../../shared/app/keys';
import { t } from '../../shared/messages/text';
import { desktop } from '../shell/desktop';
import { arrowsFor, helpRowOf, menuHelp } from '../shell/help-dialog';
import type { HelpRow, Mode } from '../shell/modes';
import { preferences } from '../shell/preferences';
import { skin } from '../skins/worn-skin';

/** Every command, under the name of its menu, after the input that no menu shows. */
export function sokobanHelp(): ReturnType<Mode['help']> {
  const spell = (keys: string): string[] => [spellKeys(keys, desktop.platform)];
  const moving: HelpRow[] = [
    [t('inputMove'), [arrowsFor('moveLeft')]],
    [t('inputRun'), [arrowsFor('runLeft')]],
    [t('inputPull'), [arrowsFor('pullLeft')]],
    helpRowOf('useCursor'),
    helpRowOf('stop'),
  ];
  const mouse: HelpRow[] = [
    [t('inputWalk'), [t('gestureClick')]],
    [t('inputPush'), [t('gestureDrag')]],
    [t('inputUndo'), [t('gestureWheel')]],
    [t('inputUndoPush'), spell(`Shift+${t('gestureWheel')}`)],
    [t('inputZoom'), [...spell(`Ctrl+${t('gestureWheel')}`), t('gestureDrag')]],
    [t('inputMark'), [t('gestureRightClick'), t('gestureRightDrag')]],
  ];

  const editor: HelpRow[] = [
    [t('inputPaint'), [...spell('Enter'), '# $ . @ * +']],
    [t('inputSelect'), [arrowsFor('runLeft')]],
    [t('inputMoveSelection'), [arrowsFor('pullLeft')]],
  ];
  const commands = menuHelp((id) => isOffered(id, preferences.value), { editor });
  const rules = t('sokobanRules', { hasSkin: skin.value !== null });
  return { rules, groups: [[t('inputMoving'), moving], [t('inputMouse'), mouse], ...commands] };
}
