import { signal } from '@preact/signals';

export type DialogName =
  'about' | 'encoding' | 'generate' | 'goToLevel' | 'keys' | 'preferences' | 'worksheet';

/** A request for a line of text. */
export interface Question {
  title: string;
  label: string;
  text: string;
  maxLength?: number;
  /** Null if the field was left empty. */
  onAnswer(text: string | null): void;
}

export const openDialog = signal<DialogName | Question | null>(null);

export function closeDialog(): void {
  openDialog.value = null;
}

export function askForName(title: string, name: string | null, onAnswer: Question['onAnswer']): void {
  openDialog.value = { title, label: 'Name', text: name ?? '', onAnswer };
}
