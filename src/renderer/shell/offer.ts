import type { ReadonlySignal } from '@preact/signals';
import { signal } from '@preact/signals';

/** A banner that outlasts modes and levels: long work, or its outcome with what can be done about it. */
export interface Offer {
  text: string;
  /** Work under way: how much of it is done, from 0 to 1 if that is known, and what stops it. */
  work?: { share?: number; stop(): void };
  /** Where no moves can be undone, the command Undo presses the one that `isUndo`. */
  buttons?: { text: string; isUndo?: boolean; run(): void }[];
}

const shown = signal<Offer | null>(null);

/** There is one at most. */
export const offer: ReadonlySignal<Offer | null> = shown;

export function showOffer(next: Offer | null): void {
  shown.value = next;
}
