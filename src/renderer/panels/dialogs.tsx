import type { FunctionComponent, JSX } from 'preact';
import { type DialogName, openDialog } from '../state/dialog';
import { AboutDialog } from './about-dialog';
import { GoToLevelDialog } from './go-to-level-dialog';
import { KeysDialog } from './keys-dialog';

const DIALOGS: Record<DialogName, FunctionComponent> = {
  about: AboutDialog,
  goToLevel: GoToLevelDialog,
  keys: KeysDialog,
};

export function Dialogs(): JSX.Element | null {
  const Open = openDialog.value && DIALOGS[openDialog.value];
  return Open && <Open />;
}
