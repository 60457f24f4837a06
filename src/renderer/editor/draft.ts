import { batch, computed, signal } from '@preact/signals';
import { type Draft, type DraftLevel, newLevel } from '../../shared/editor/draft';
import { inspect } from '../../shared/editor/inspect';
import { emptyRoom } from '../../shared/editor/sketch';
import { History } from '../../shared/history';
import type { Board } from '../../shared/sokoban/board';

const NEW_ROOM = { width: 10, height: 8 };

export function blankLevel(author: string | null = null): DraftLevel {
  return newLevel(emptyRoom(NEW_ROOM), 'New Level', author);
}

export function draftOf(level: DraftLevel): Draft {
  return {
    header: { title: 'My Levels', author: null, email: null, url: null, notes: '' },
    levels: [level],
    index: 0,
  };
}

/** Each move of the history is the draft that an edit made. */
let history = new History<Draft>();
let first = draftOf(blankLevel());
/** Edits with the same gesture, such as one stroke or typing in one field, are undone together. */
let lastGesture: unknown;

export const draft = signal(first);
/** The file that Save writes. */
export const path = signal<string | null>(null);
/** The draft as it was opened or last saved. Null if even that is saved nowhere. */
export const saved = signal<Draft | null>(null);

export const isUnsaved = computed(
  () => draft.value.levels !== saved.value?.levels || draft.value.header !== saved.value.header,
);
export const edited = computed(() => draft.value.levels[draft.value.index] as DraftLevel);
export const board = computed(() => edited.value.board);
export const inspection = computed(() => inspect(board.value));

export function beginDraft(start: Draft, file: string | null, isSaved: boolean): void {
  history = new History(() => false);
  first = start;
  lastGesture = undefined;
  batch(() => {
    draft.value = start;
    path.value = file;
    saved.value = isSaved ? start : null;
  });
}

export function commit(changes: Partial<Draft>, gesture: unknown = Symbol()): void {
  if (gesture === lastGesture) history.undo();
  lastGesture = gesture;
  const next = { ...draft.value, ...changes };
  history.play(next);
  draft.value = next;
}

export function editLevel(changes: Partial<DraftLevel>, gesture?: unknown): void {
  const { levels, index } = draft.value;
  commit({ levels: levels.with(index, { ...edited.value, ...changes }) }, gesture);
}

export function editBoard(next: Board, gesture?: unknown): void {
  if (next.join('\n') !== board.value.join('\n')) editLevel({ board: next }, gesture);
}

/** Looking at another level is no edit. */
export function showLevel(index: number): void {
  lastGesture = undefined;
  if (draft.value.levels[index]) draft.value = { ...draft.value, index };
}

export function canUndo(): boolean {
  return draft.value && history.depth > 0;
}

export function canRedo(): boolean {
  return draft.value && history.depth < history.length;
}

/** It shows the level that the edit was made on. */
export function undo(): void {
  const undone = history.undo();
  const before = history.moveAt(history.depth - 1) ?? first;
  lastGesture = undefined;
  draft.value = {
    ...before,
    index: undone?.levels.length === before.levels.length ? undone.index : before.index,
  };
}

export function redo(): void {
  lastGesture = undefined;
  draft.value = history.redo() ?? draft.value;
}
