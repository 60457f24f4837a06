import { effect, signal } from '@preact/signals';
import type { BoxSearch } from '../../shared/sokoban/paths/search-box';
import { currentGame } from '../play/session';
import { openLevel } from './level';

// All of these are squares of the game's level, whichever way the view is turned.

/** The box that the next click moves, and where it can go. */
export const selection = signal<{ box: number; search: BoxSearch } | null>(null);
/** Where the selected box is being dragged to. */
export const dragTarget = signal<number | null>(null);
/** The keyboard's pointer. While it shows, the arrow keys move it instead of the player. */
export const cursor = signal<number | null>(null);
/** An arrow that is being drawn. */
export const draftArrow = signal<{ from: number; to: number } | null>(null);

export function dropSelectionOnChange(): void {
  effect(() => {
    currentGame();
    selection.value = null;
    dragTarget.value = null;
  });
  openLevel.subscribe(() => {
    cursor.value = null;
    draftArrow.value = null;
  });
}
