import { MOUSE_BUTTONS } from '../../../shared/app/preferences';
import { t } from '../../../shared/messages/text';
import { nameOfUse } from '../../preferences/mouse-words';
import { helpRowOf } from '../../shell/help-rows';
import type { Help, HelpRow } from '../../shell/modes';
import { preferences } from '../../shell/preferences';
import { directionKeysOf, spell } from '../../shell/shortcuts';
import { skin } from '../../skins/worn-skin';
import { Basics } from './basics';

export function sokobanHelp(): Help {
  const { mouse } = preferences.value;
  const moving: HelpRow[] = [
    [t('inputMove'), directionKeysOf('move')],
    [t('inputRun'), directionKeysOf('run').slice(0, 1)],
    [t('inputPull'), directionKeysOf('pull')],
    ...(['useCursor', 'showSquareMenu', 'stop'] as const).map(helpRowOf),
  ];
  const wheel = t('mouseButton', { button: 'wheel' });
  const gestures: HelpRow[] = [
    ...MOUSE_BUTTONS.filter((button) => mouse[button] !== 'nothing').map(
      (button): HelpRow => [nameOfUse(mouse[button]), [t('mouseButton', { button })]],
    ),
    ...(mouse.wheel === 'nothing' ? [] : [[t('wheelUse', { use: mouse.wheel }), [wheel]] as HelpRow]),
    [t('wheelUse', { use: 'push' }), [spell(`Shift+${wheel}`)]],
    [t('wheelUse', { use: 'zoom' }), [spell(`Ctrl+${wheel}`)]],
  ];
  return {
    rules: t('sokobanRules', { hasSkin: skin.value !== null }),
    basics: <Basics />,
    groups: [
      [t('group.moving'), moving],
      [t('inputMouse'), gestures],
    ],
  };
}
