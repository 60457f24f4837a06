import { type ButtonUse, isMouseCommand } from '../../shared/app/preferences';
import { t } from '../../shared/messages/text';
import { nameOf } from '../shell/shortcuts';

export function nameOfUse(use: ButtonUse): string {
  return isMouseCommand(use) ? nameOf(use) : t('buttonUse', { use });
}
