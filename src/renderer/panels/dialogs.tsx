import { signal } from '@preact/signals';
import type { FunctionComponent, JSX } from 'preact';
import { GenerateDialog } from '../library/generate-dialog';
import { GoToLevelDialog } from '../library/go-to-level-dialog';
import { PreferencesDialog } from '../preferences/preferences-dialog';
import { AboutDialog } from '../shell/about-dialog';
import { KeysDialog } from '../shell/help-dialog';
import { closeDialog, type DialogName, openDialog } from '../state/dialog';
import { QuestionDialog } from './question-dialog';

const DIALOGS: Record<DialogName, FunctionComponent> = {
  about: AboutDialog,
  encoding: lazy(async () => (await import('../library/encoding-dialog')).EncodingDialog),
  generate: GenerateDialog,
  goToLevel: GoToLevelDialog,
  keys: KeysDialog,
  preferences: PreferencesDialog,
  worksheet: lazy(async () => (await import('../print/worksheet-dialog')).WorksheetDialog),
};

/** A dialog whose code and styles are loaded when it is first opened. */
function lazy(load: () => Promise<FunctionComponent>): FunctionComponent {
  const loaded = signal<FunctionComponent | null>(null);
  return () => {
    const Loaded = loaded.value;
    if (Loaded) return <Loaded />;
    load().then(
      (component) => (loaded.value = component),
      (error: unknown) => {
        // An open dialog has the keys, even one that never shows.
        closeDialog();
        throw error;
      },
    );
    return null;
  };
}

export function Dialogs(): JSX.Element | null {
  const open = openDialog.value;
  if (typeof open !== 'string') return open && <QuestionDialog {...open} />;
  const Named = DIALOGS[open];
  return <Named />;
}
