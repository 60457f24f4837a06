import { signal } from '@preact/signals';

export type DialogName = 'about' | 'goToLevel' | 'keys';

export const openDialog = signal<DialogName | null>(null);

export function closeDialog(): void {
  openDialog.value = null;
}
