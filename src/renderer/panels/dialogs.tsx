import type { FunctionComponent, JSX } from 'preact';
import { type DialogName, openDialog } from '../state/dialog';
import { AboutDialog } from './about-dialog';
import { GenerateDialog } from './generate-dialog';
import { GoToLevelDialog } from './go-to-level-dialog';
import { KeysDialog } from './keys-dialog';
import { QuestionDialog } from './question-dialog';

const DIALOGS: Record<DialogName, FunctionComponent> = {
  about: AboutDialog,
  generate: GenerateDialog,
  goToLevel: GoToLevelDialog,
  keys: KeysDialog,
};

export function Dialogs(): JSX.Element | null {
  const open = openDialog.value;
  if (typeof open !== 'string') return open && <QuestionDialog {...open} />;
  const Named = DIALOGS[open];
  return <Named />;
}
